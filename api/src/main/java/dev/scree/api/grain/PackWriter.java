package dev.scree.api.grain;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/** Stores grain packs in one or more file formats. */
@ConsumerType
public interface PackWriter {
    /** The file name endings that it writes, in lower case and without the dot. */
    Set<String> extensions();

    /**
     * Writes the whole file or none of it, in the format that its name ends in. The same pack gives the same bytes.
     *
     * @throws InputException if the file cannot be written
     */
    void write(GrainPack pack, Path file, Progress progress);

    /**
     * Writes a file beside the pack's own that uses it, and makes its grains deformable.
     *
     * @return that file; empty if the pack is not elastic, or the format has no deformable bodies
     * @throws InputException if the file cannot be written
     */
    default Optional<Path> writeDeformable(GrainPack pack, Path rigidFile) {
        return Optional.empty();
    }
}
