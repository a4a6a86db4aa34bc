package dev.scree.platform.launcher;

import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Faults;
import dev.scree.platform.spi.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/** A Felix framework, and the bundles that were put in it from files. Bundles are named by their symbolic names. */
final class BundleSet implements AutoCloseable {
    private static final long STOP_MILLIS = 2_000;
    private static final Pattern REQUIREMENT = Pattern.compile(
            "\\((?:osgi\\.wiring\\.\\w+|objectClass|osgi\\.ee|osgi\\.extender)=([^)]+)\\)+(?:\\(version>?=([^)]+)\\))?");

    private final Path storage;
    private final Framework framework;
    private final Map<String, Bundle> installed = new TreeMap<>();

    private BundleSet(Path storage, Map<String, String> more) throws BundleException {
        this.storage = storage;
        RunFolder.requireRoom(storage);
        Map<String, String> properties = new HashMap<>(more);
        properties.put(Constants.FRAMEWORK_STORAGE, storage.toString());
        properties.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, Container.class.getPackageName());
        properties.put("felix.cache.locking", "false");
        properties.put("felix.resolver.parallelism", "1");
        properties.put("felix.log.level", Faults.isDebugging() ? "2" : "0");
        properties.put("ds.log.enabled", Boolean.toString(Faults.isDebugging()));
        // A service, such as the pool of workers, must outlive the swap of the bundle that used it.
        properties.put("ds.delayed.keepInstances", "true");
        framework = new FrameworkFactory().newFramework(properties);
        framework.start();
    }

    static BundleSet start(Path storage) throws BundleException {
        return new BundleSet(storage, Map.of());
    }

    /** For a host program: the bundles take the API's classes from its class path. */
    static BundleSet startSharingApi(Path storage) throws BundleException {
        return new BundleSet(
                storage,
                Map.of(
                        Constants.FRAMEWORK_BOOTDELEGATION,
                        "dev.scree.api,dev.scree.api.*",
                        Constants.FRAMEWORK_BUNDLE_PARENT,
                        Constants.FRAMEWORK_BUNDLE_PARENT_FRAMEWORK));
    }

    /** Why each of the bundles could not be installed or resolved beside the others. None of their code is run. */
    static Map<String, String> rehearse(Map<String, BundleJar> jars, Path storage) {
        try (BundleSet trial = new BundleSet(storage, Map.of("felix.service.urlhandlers", "false"))) {
            Map<String, String> failures = trial.install(jars);
            trial.installed.forEach((name, bundle) -> {
                if (bundle.getState() == Bundle.INSTALLED) {
                    // Only an attempt to start gives the resolver's reason. It fails before any code is loaded.
                    failures.put(name, start(bundle).orElse("the bundle that it attaches to is missing"));
                }
            });
            return failures;
        } catch (BundleException failure) {
            throw new IllegalStateException(failure);
        } finally {
            Folders.remove(storage);
        }
    }

    BundleContext context() {
        return framework.getBundleContext();
    }

    Optional<Bundle> named(String name) {
        return Optional.ofNullable(installed.get(name));
    }

    /** Makes these the running bundles, and says why each one that was to start did not. */
    Map<String, String> apply(Map<String, BundleJar> jars) {
        List<Bundle> outdated = outdated(jars);
        Set<Bundle> running = new HashSet<>(installed.values());
        running.removeIf(bundle -> bundle.getState() == Bundle.INSTALLED);
        running.removeAll(wiring().getDependencyClosure(outdated));
        installed.values().removeAll(outdated);
        outdated.forEach(BundleSet::uninstall);
        refresh(outdated);
        Map<String, String> failures = install(jars);
        installed.forEach((name, bundle) -> {
            if (!running.contains(bundle) && bundle.getHeaders("").get(Constants.FRAGMENT_HOST) == null) {
                start(bundle).ifPresent(reason -> failures.put(name, reason));
            }
        });
        return failures;
    }

    /** A bundle that would be refreshed on the way to these, and cannot be while this process lives. */
    Optional<String> pinnedAgainst(Map<String, BundleJar> jars) {
        return wiring().getDependencyClosure(outdated(jars)).stream()
                .filter(BundleSet::isPinned)
                .map(Bundle::getSymbolicName)
                .sorted()
                .findFirst();
    }

    /** Java cannot unload a native library, and the platform cannot replace the code that does the replacing. */
    private static boolean isPinned(Bundle bundle) {
        String name = bundle.getSymbolicName();
        return name.contains(".native")
                || name.startsWith("dev.scree.platform")
                || name.startsWith("org.apache.felix.")
                || bundle.getHeaders("").get(Constants.BUNDLE_NATIVECODE) != null;
    }

    private List<Bundle> outdated(Map<String, BundleJar> jars) {
        List<Bundle> outdated = new ArrayList<>();
        installed.forEach((name, bundle) -> {
            BundleJar jar = jars.get(name);
            if (jar == null || !jar.location().equals(bundle.getLocation())) {
                outdated.add(bundle);
            }
        });
        return outdated;
    }

    private Map<String, String> install(Map<String, BundleJar> jars) {
        Map<String, String> failures = new TreeMap<>();
        jars.forEach((name, jar) -> {
            try {
                installed.put(name, context().installBundle(jar.location()));
            } catch (BundleException | IllegalArgumentException invalid) {
                RunFolder.requireRoom(storage);
                failures.put(name, "its manifest is not valid (" + Faults.cause(invalid) + ")");
            }
        });
        wiring().resolveBundles(null);
        return failures;
    }

    private static Optional<String> start(Bundle bundle) {
        try {
            bundle.start();
            return Optional.empty();
        } catch (BundleException failure) {
            Matcher missing = REQUIREMENT.matcher(String.valueOf(failure.getMessage()));
            if (failure.getType() == BundleException.RESOLVE_ERROR && missing.find()) {
                return Optional.of("it needs " + missing.group(1)
                        + (missing.group(2) == null ? "" : " " + missing.group(2)) + ", which is not here");
            }
            return Optional.of("it does not start (" + Faults.cause(failure) + ")");
        }
    }

    private static void uninstall(Bundle bundle) {
        try {
            // A user may have uninstalled it in the shell.
            if (bundle.getState() != Bundle.UNINSTALLED) {
                bundle.uninstall();
            }
        } catch (BundleException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private void refresh(List<Bundle> bundles) {
        if (!bundles.isEmpty()) {
            Semaphore refreshed = new Semaphore(0);
            wiring().refreshBundles(bundles, event -> refreshed.release());
            refreshed.acquireUninterruptibly();
        }
    }

    private FrameworkWiring wiring() {
        return framework.adapt(FrameworkWiring.class);
    }

    /** Lets bundles stop in order, but does not wait for one that is stuck. */
    @Override
    public void close() throws BundleException {
        framework.stop();
        try {
            framework.waitForStop(STOP_MILLIS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
