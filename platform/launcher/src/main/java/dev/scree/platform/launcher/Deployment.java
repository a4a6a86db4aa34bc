package dev.scree.platform.launcher;

import dev.scree.platform.spi.Faults;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lays the deploy folder's bundles over the shipped ones. A change is first rehearsed in a scratch framework, so one
 * that cannot resolve, or that would break another bundle, never touches the running one.
 */
final class Deployment {
    private final BundleSet bundles;
    private final DeployFolder folder;
    private final Path trialStorage;
    private final Map<String, BundleJar> shipped = new TreeMap<>();

    /** The jars whose code failed to start, with the reason. They are not tried again. */
    private final Map<BundleJar, String> failedToStart = new HashMap<>();

    private Map<Path, BundleJar> deployed = Map.of();
    private Set<String> reported = Set.of();
    private final Map<String, String> lastFailures = new ConcurrentHashMap<>();
    private volatile List<String> refusals = List.of();
    private volatile Map<String, BundleJar> running = Map.of();
    private final AtomicLong generation = new AtomicLong();

    Deployment(BundleSet bundles, Path deployFolder, Path temporaryFolder) {
        this.bundles = bundles;
        this.folder = new DeployFolder(deployFolder, temporaryFolder.resolve("deployed"));
        this.trialStorage = temporaryFolder.resolve("trial");
    }

    /** Starts the shipped bundles, with the deploy folder's in place from the first. */
    synchronized void boot(Map<String, BundleJar> jars, Consumer<String> refused) {
        shipped.putAll(jars);
        folder.scan();
        reconcile(line -> {}, refused);
    }

    /** Starts more shipped bundles. */
    synchronized void add(Map<String, BundleJar> jars) {
        shipped.putAll(jars);
        lastFailures.putAll(bundles.apply(overlay(deployed)));
    }

    synchronized void update(Consumer<String> report) {
        if (folder.scan()) {
            reconcile(report, report);
        }
    }

    /** The bundles as of the last change to the deployed ones. */
    Collection<BundleJar> running() {
        return running.values();
    }

    List<String> refusals() {
        return refusals;
    }

    Optional<String> failureOf(String name) {
        return Optional.ofNullable(lastFailures.get(name));
    }

    long generation() {
        return generation.get();
    }

    private void reconcile(Consumer<String> changed, Consumer<String> refused) {
        Map<Path, String> reasons = new TreeMap<>();
        Map<Path, BundleJar> accepted;
        do {
            reasons.clear();
            accepted = choose(reasons);
        } while (!start(accepted));
        running = overlay(accepted);
        if (!accepted.equals(deployed)) {
            generation.incrementAndGet();
            announce(accepted, changed);
            deployed = accepted;
        }
        refuse(reasons, refused);
    }

    /** Says whether all new bundles started. Those that did not are noted, so that the next choice leaves them out. */
    private boolean start(Map<Path, BundleJar> accepted) {
        Map<String, String> failures = bundles.apply(overlay(accepted));
        lastFailures.putAll(failures);
        int before = failedToStart.size();
        for (BundleJar jar : accepted.values()) {
            if (!deployed.containsValue(jar)) {
                Optional.ofNullable(failures.get(jar.name()))
                        .or(() -> bundles.named(jar.name()).flatMap(ComponentClasses::fault))
                        .ifPresent(failure -> failedToStart.put(jar, failure + ". Fix it and deploy it again."));
            }
        }
        return failedToStart.size() == before;
    }

    /** As much of the folder as can run. A file that is refused keeps its last good state. */
    private Map<Path, BundleJar> choose(Map<Path, String> reasons) {
        Map<Path, BundleJar> wanted = wanted(reasons);
        if (wanted.equals(deployed) || objection(wanted).isEmpty()) {
            return wanted;
        }
        Set<Path> pending = new TreeSet<>(deployed.keySet());
        pending.addAll(wanted.keySet());
        pending.removeIf(file -> Objects.equals(wanted.get(file), deployed.get(file)));
        Map<Path, BundleJar> accepted = new TreeMap<>(deployed);
        // One change may need another, so go round until no more is taken.
        int waiting;
        do {
            waiting = pending.size();
            pending.removeIf(file -> tryChange(file, wanted.get(file), accepted, reasons));
        } while (pending.size() < waiting);
        return accepted;
    }

    private Map<Path, BundleJar> wanted(Map<Path, String> reasons) {
        Map<Path, BundleJar> wanted = new TreeMap<>();
        folder.entries().forEach((file, entry) -> {
            String fault = entry.jar() == null ? entry.fault() : failedToStart.get(entry.jar());
            if (fault != null) {
                reasons.put(file, fault);
            }
            BundleJar jar = fault == null ? entry.jar() : deployed.get(file);
            if (jar != null) {
                wanted.put(file, jar);
            }
        });
        return wanted;
    }

    private boolean tryChange(
            Path file, @Nullable BundleJar jar, Map<Path, BundleJar> accepted, Map<Path, String> reasons) {
        Map<Path, BundleJar> changed = new TreeMap<>(accepted);
        changed.compute(file, (key, old) -> jar);
        Optional<String> objection = objection(changed);
        if (objection.isPresent()) {
            reasons.put(file, objection.get());
            return false;
        }
        reasons.remove(file);
        accepted.compute(file, (key, old) -> jar);
        return true;
    }

    private Optional<String> objection(Map<Path, BundleJar> candidate) {
        Set<String> names = new HashSet<>();
        for (BundleJar jar : candidate.values()) {
            if (!names.add(jar.name())) {
                return Optional.of("another jar there is also " + jar.name() + ". Remove one of them.");
            }
        }
        Map<String, BundleJar> all = overlay(candidate);
        Optional<String> pinned = bundles.pinnedAgainst(all);
        return pinned.map(name -> name + " cannot be refreshed while Scree runs. A restart is needed for this change.")
                .or(() -> breakage(all, candidate));
    }

    private Optional<String> breakage(Map<String, BundleJar> all, Map<Path, BundleJar> candidate) {
        Map<String, String> failures = BundleSet.rehearse(all, trialStorage);
        for (BundleJar jar : candidate.values()) {
            String failure = failures.get(jar.name());
            if (failure != null && !deployed.containsValue(jar)) {
                return Optional.of(failure + ". Deploy what it needs, or build it against this version of Scree.");
            }
        }
        if (!failures.isEmpty()) {
            failures.keySet()
                    .removeAll(
                            BundleSet.rehearse(overlay(deployed), trialStorage).keySet());
        }
        return failures.entrySet().stream()
                .findFirst()
                .map(failure -> "the change would break " + failure.getKey() + ": " + failure.getValue()
                        + ". Change them together.");
    }

    private Map<String, BundleJar> overlay(Map<Path, BundleJar> jars) {
        Map<String, BundleJar> all = new TreeMap<>(shipped);
        jars.values().forEach(jar -> all.put(jar.name(), jar));
        return all;
    }

    private void announce(Map<Path, BundleJar> accepted, Consumer<String> report) {
        deployed.forEach((file, jar) -> {
            if (!accepted.containsKey(file)) {
                boolean restored = shipped.containsKey(jar.name());
                report.accept(
                        Faults.oneLine(file + ": removed " + jar + (restored ? "; the shipped bundle is back." : ".")));
            }
        });
        accepted.forEach((file, jar) -> {
            if (!jar.equals(deployed.get(file))) {
                report.accept(Faults.oneLine(file + ": started " + jar
                        + (shipped.containsKey(jar.name()) ? " in place of the shipped bundle." : ".")));
            }
        });
    }

    private void refuse(Map<Path, String> reasons, Consumer<String> report) {
        List<String> lines = new ArrayList<>();
        Set<String> states = new HashSet<>();
        reasons.forEach((file, reason) -> {
            DeployFolder.Entry entry = folder.entries().get(file);
            String line = Faults.oneLine(file + (entry == null ? " stays loaded: " : " is not loaded: ") + reason);
            String state = line + (entry == null ? "" : entry.stamp());
            lines.add(line);
            states.add(state);
            if (!reported.contains(state)) {
                report.accept(line);
            }
        });
        refusals = List.copyOf(lines);
        reported = states;
    }
}
