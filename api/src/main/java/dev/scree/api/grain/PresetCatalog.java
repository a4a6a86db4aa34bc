package dev.scree.api.grain;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** Finds materials: the built-in ones, and those in users' files. */
@ProviderType
public interface PresetCatalog {
    /** Of the built-in presets, by category. */
    List<String> names();

    /**
     * A built-in preset, or the one in a JSON file, which may extend another.
     *
     * @param folder what a relative path starts from
     * @throws InputException with the nearest names if there is no such preset, or with the key if the file is at fault
     */
    Preset find(String nameOrFile, Path folder);

    /** The same, with paths from the working folder. */
    default Preset find(String nameOrFile) {
        return find(nameOrFile, Path.of(""));
    }
}
