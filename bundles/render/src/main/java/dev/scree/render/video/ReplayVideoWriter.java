package dev.scree.render.video;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.check.VideoWriter;
import dev.scree.files.UserFiles;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.osgi.service.component.annotations.Component;

/** Films a replay as MP4 or GIF. Ghost runs are left out. */
@Component
public final class ReplayVideoWriter implements VideoWriter {
    private static final Map<String, BiConsumer<Clip, Path>> FORMATS = Map.of("mp4", Mp4::write, "gif", Gif::write);

    public ReplayVideoWriter() {}

    @Override
    public Set<String> extensions() {
        return new TreeSet<>(FORMATS.keySet());
    }

    @Override
    public void write(Path replayFile, Path videoFile, Progress progress) {
        BiConsumer<Clip, Path> format = FORMATS.get(UserFiles.extension(videoFile));
        if (format == null) {
            throw InputException.in(
                    videoFile, "", "unknown video format", "End its name in ." + String.join(" or .", extensions()));
        }
        List<ReplayVariant> runs = ReplayFile.read(replayFile).variants().stream()
                .filter(run -> !run.ghost() && run.frames() > 0)
                .toList();
        if (runs.isEmpty()) {
            throw InputException.in(replayFile, "", "it holds no frame to film", "Record the run again");
        }
        format.accept(new ParallelClip(new Film(runs), progress), videoFile);
    }
}
