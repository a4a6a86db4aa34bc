package dev.scree.api.check;

import dev.scree.api.InputException;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ConsumerType;

/** Writes a page that plays a replay. The page holds the replay, and works offline. */
@ConsumerType
public interface ReplayPlayer {
    /**
     * Writes the whole page or none of it.
     *
     * @throws InputException if the replay cannot be read or the page cannot be written
     */
    void write(Path replayFile, Path pageFile);
}
