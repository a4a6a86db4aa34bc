package dev.scree.api.grain;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** Stores a pack as a folder: its asset file, {@code instances.csv}, {@code prototypes.csv} and {@code manifest.json}. */
@ProviderType
public interface PackStore {
    /** The file name endings of the installed {@link PackWriter}s, in order. */
    List<String> formats();

    /**
     * Makes the folder. Call it before generating, so that a refusal comes at once.
     *
     * @throws InputException if the format is unknown or the folder takes no files
     */
    void prepare(Path folder, String format);

    /**
     * Writes all the files, or leaves those of an earlier run as they were.
     *
     * @throws InputException if the format is unknown or a file cannot be written
     */
    Stored store(GrainPack pack, Path folder, String format, Progress progress);

    /**
     * What was written.
     *
     * @param asset the file that simulators open
     * @param manifest the content of {@code manifest.json}, as maps, lists, text and numbers
     */
    record Stored(Path asset, Map<String, Object> manifest) {}
}
