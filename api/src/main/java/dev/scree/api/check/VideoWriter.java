package dev.scree.api.check;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import java.nio.file.Path;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/** Films a recorded run from a following side camera, with no display. */
@ConsumerType
public interface VideoWriter {
    /** The file name endings that it writes, in lower case and without the dot. */
    Set<String> extensions();

    /**
     * Writes the whole video or none of it, in the format that its name ends in.
     *
     * @throws InputException if the replay cannot be read or the video cannot be written
     */
    void write(Path replayFile, Path videoFile, Progress progress);
}
