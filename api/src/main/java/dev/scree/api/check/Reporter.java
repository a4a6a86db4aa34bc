package dev.scree.api.check;

import dev.scree.api.InputException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** Shows a report in one way. Register one as a service and every check command uses it. */
@ConsumerType
public interface Reporter {
    /**
     * Writes the report into the folder, or prints it.
     *
     * @param terminal for people to read; it discards what it gets when the user asked for JSON
     * @return the file to tell the user about, if any
     * @throws InputException if a file cannot be written
     */
    Optional<Path> write(Report report, Path folder, PrintWriter terminal);

    /**
     * The files that it writes, as globs within the folder. Those of an earlier run are removed as a new one starts, so
     * that a run which is killed leaves no old verdict.
     */
    default List<String> outputs() {
        return List.of();
    }
}
