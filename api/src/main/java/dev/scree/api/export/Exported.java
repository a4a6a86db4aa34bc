package dev.scree.api.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** What an export wrote. */
@ProviderType
public interface Exported {
    /** The file that users open. */
    Path file();

    /** Every file, in the order of writing. */
    List<Path> files();

    UnitScale scale();

    /** The scale as a sentence for people. */
    String units();

    /** The values that the files carry, in their own units. */
    Map<String, Object> settings();

    /** One sentence for each thing that is added, approximated or left out. */
    List<String> notes();

    /** All of this as it is saved beside the files: maps, lists, text and numbers. */
    Map<String, Object> manifest();
}
