package dev.scree.api.asset;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/** Mends the files of one format, for {@code scree fix}. An {@link AssetReader} implements it beside its reading. */
@ConsumerType
public interface AssetMender {
    /** Ends the fix of each finding that has one right answer. */
    String OFFER = " \"scree fix\" can mend this.";

    /**
     * Writes a mended version into a folder, and leaves the original as it is. With nothing to change it writes nothing.
     *
     * @param asset read with its visuals and findings, and with these options
     * @param faults those of lint's findings that bear the {@link #OFFER}
     * @throws InputException if it cannot write there
     */
    Mended mend(Asset asset, ReadOptions options, List<Finding> faults, Path folder);

    /**
     * One change.
     *
     * @param from a number, a list of numbers, a boolean or a word, as is {@code to}; null if the file had none
     */
    record Change(String prim, String attribute, @Nullable Object from, Object to, String why) {}

    /** The file to use from now on, which is the original if there are no changes. */
    record Mended(Path file, List<Change> changes) {}
}
