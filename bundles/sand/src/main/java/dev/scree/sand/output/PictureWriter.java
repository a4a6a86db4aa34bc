package dev.scree.sand.output;

import dev.scree.api.Progress;
import dev.scree.particles.FrameFiles;
import dev.scree.particles.Team;
import dev.scree.raster.Png;
import dev.scree.raster.Renderer;
import dev.scree.sand.run.Recording;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Draws the last frame ({@code picture}) or every frame ({@code png}), with each grain's own size and a fixed camera. */
@Component
public final class PictureWriter implements RecordingWriter {
    private static final String STILL = "picture";

    public PictureWriter() {}

    @Override
    public Set<String> formats() {
        return Set.of(STILL, "png");
    }

    @Override
    public boolean needsFrames(String format) {
        return !format.equals(STILL);
    }

    @Override
    public List<String> outputs(String format) {
        return List.of(format.equals(STILL) ? "final.png" : FrameFiles.pattern("frames", "png"));
    }

    @Override
    public Path write(String format, Recording recording, Path folder, Progress progress) {
        int frames = recording.figures().size();
        if (format.equals(STILL)) {
            Path file = folder.resolve("final.png");
            float[] positions = recording.last().positionsM();
            Png.write(
                    new SandView(recording, Stream.of(positions)).draw(frames - 1, positions, Renderer.Quality.STILL),
                    file);
            return file;
        }
        SandView view = new SandView(
                recording,
                IntStream.of(0, frames / 4, frames / 2, 3 * frames / 4, frames - 1)
                        .mapToObj(recording::positions));
        FrameFiles files = new FrameFiles(folder.resolve("frames"), "png");
        files.clear();
        AtomicInteger done = new AtomicInteger();
        try (Team team = new Team(recording.threads())) {
            team.run(frames, (frame, member) -> {
                Png.write(view.draw(frame, recording.positions(frame), Renderer.Quality.VIDEO), files.file(frame));
                progress.update("drawing", done.incrementAndGet(), frames);
            });
        }

        return files.folder();
    }
}
