package dev.scree.sand.output;

import dev.scree.api.Progress;
import dev.scree.api.check.VideoWriter;
import dev.scree.sand.run.Recording;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Films a run by way of its replay, which it leaves beside the video. */
@Component
public final class FilmWriter implements RecordingWriter {
    private final ReplayWriter replays = new ReplayWriter();
    private final VideoWriter videos;

    @Activate
    public FilmWriter(@Reference VideoWriter videos) {
        this.videos = videos;
    }

    @Override
    public Set<String> formats() {
        return videos.extensions();
    }

    @Override
    public void requireRoom(long grains, long frames) {
        replays.requireRoom(grains, frames);
    }

    @Override
    public List<String> outputs(String format) {
        return List.of("sand." + format, ReplayWriter.FILE);
    }

    @Override
    public Path write(String format, Recording recording, Path folder, Progress progress) {
        Path video = folder.resolve("sand." + format);
        videos.write(replays.write(format, recording, folder, progress), video, progress);
        return video;
    }
}
