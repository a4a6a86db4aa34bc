package dev.scree.platform.spi;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The framework that this process runs, and the installation that it came from. */
public interface Container {
    /** Scree's version. */
    String version();

    /** The folder of configuration files. */
    Path etcFolder();

    /** The folder of bundles that users add. */
    Path deployFolder();

    /** A private folder that ends with this process. */
    Path temporaryFolder();

    /** Adds the bundles in a subfolder of {@code bundles/}, which other commands start faster without. */
    void startGroup(String name);

    /**
     * Brings the running bundles in line with the deploy folder.
     *
     * @param report gets a line for each change, and one for each jar the first time that it is refused
     */
    void deploy(Consumer<String> report);

    /** A line for each jar in the deploy folder that is not in use, with the reason. */
    List<String> refusals();

    /** Why a bundle did not start when it was last tried. */
    Optional<String> failureOf(String symbolicName);

    /** A number that grows whenever a bundle is deployed, replaced or removed. */
    long generation();

    /**
     * The command line of a worker with today's bundles. The worker ends when this process does.
     *
     * @param folder an empty folder in {@link #temporaryFolder()}, for all the worker's own files
     */
    List<String> workerCommand(Path folder) throws IOException;
}
