package dev.scree.sand.output;

import dev.scree.api.Progress;
import dev.scree.sand.run.Recording;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Writes a run in some formats. Each is a service, and {@code --record} offers what they name. */
public interface RecordingWriter {
    Set<String> formats();

    /** The patterns of the files that a format writes within the folder. */
    List<String> outputs(String format);

    /** Whether a format needs the grains of every frame, and not only of the last. */
    default boolean needsFrames(String format) {
        return true;
    }

    /** Refuses, before it starts, a run that is too large for the formats. */
    default void requireRoom(long grains, long frames) {}

    /** Returns the file or folder to open. */
    Path write(String format, Recording recording, Path folder, Progress progress);
}
