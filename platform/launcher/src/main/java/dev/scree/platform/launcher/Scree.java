package dev.scree.platform.launcher;

import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/**
 * An installation of Scree, running inside a plain Java program that has the jars of its {@code lib} folder on the
 * class path. It hands out the services of {@code dev.scree.api}.
 *
 * <p>A JVM can start it once, because Java cannot unload the engines' native libraries. Any thread may use it.
 */
public final class Scree implements AutoCloseable {
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private final RunFolder folder;
    private final BundleSet bundles;
    private final List<String> warnings = new ArrayList<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    private Scree(RunFolder folder, BundleSet bundles) {
        this.folder = folder;
        this.bundles = bundles;
    }

    /** Starts the installation whose {@code lib} folder this class came from. */
    public static Scree start() {
        return start(Installation.home());
    }

    /**
     * Starts the installation in a folder, with the bundles in its {@code deploy} folder.
     *
     * @throws IllegalStateException if it cannot start, or this JVM has started one before
     */
    public static Scree start(Path home) {
        Installation installation = Installation.at(home);
        if (!Files.isRegularFile(installation.launcher()) || !Files.isDirectory(installation.bundles())) {
            throw new LaunchException(home + " is not an installation of Scree. Name the archive's top folder.");
        }
        if (STARTED.getAndSet(true)) {
            throw new LaunchException("this JVM has started Scree before. Keep the first one open, and share it.");
        }
        RunFolder folder = RunFolder.createInTemporaryFolder();
        try {
            Scree scree = new Scree(folder, BundleSet.startSharingApi(folder.felix()));
            FelixContainer container = new FelixContainer(installation, folder.path(), scree.bundles);
            scree.bundles.context().registerService(Container.class, container, null);
            container.boot(scree.warnings::add);
            return scree;
        } catch (BundleException failure) {
            Folders.remove(folder.path());
            throw new IllegalStateException("Felix did not start", failure);
        }
    }

    /**
     * The highest-ranked service of a type.
     *
     * @throws IllegalStateException if there is none, or after {@link #close()}
     */
    public <T> T service(Class<T> type) {
        return services(type).stream()
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no bundle offers " + type.getName()));
    }

    /**
     * Every service of a type, such as each {@code Engine}, highest-ranked first.
     *
     * @throws IllegalStateException after {@link #close()}
     */
    public <T> List<T> services(Class<T> type) {
        if (closed.get()) {
            throw new IllegalStateException("Scree is closed");
        }
        try {
            ServiceReference<?>[] found = bundles.context().getAllServiceReferences(type.getName(), null);
            return found == null
                    ? List.of()
                    : Arrays.stream(found)
                            .sorted(Comparator.reverseOrder())
                            .<Object>map(reference -> bundles.context().getService(reference))
                            .filter(Objects::nonNull)
                            .map(type::cast)
                            .toList();
        } catch (InvalidSyntaxException impossibleWithoutFilter) {
            throw new IllegalStateException(impossibleWithoutFilter);
        }
    }

    /** A line for each jar in the {@code deploy} folder that could not be used, with the reason. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Stops the bundles and the workers, and removes their files. A second call does nothing. */
    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        try (folder) {
            bundles.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (BundleException failure) {
            throw new IllegalStateException("Felix did not stop", failure);
        }
    }
}
