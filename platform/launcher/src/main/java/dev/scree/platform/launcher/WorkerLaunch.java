package dev.scree.platform.launcher;

import dev.scree.platform.spi.Faults;
import dev.scree.platform.spi.Folders;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * What a parent tells a worker on its command line. The worker's arguments are its bundles' files.
 *
 * @param folder the worker's own, in its parent's temporary folder
 * @param parent the id of the parent's process
 */
record WorkerLaunch(Path folder, long parent) {
    private static final String FOLDER = "scree.worker.folder";
    private static final String PARENT = "scree.worker.parent";
    private static final long WATCH_NANOS = Duration.ofMillis(200).toNanos();

    /** Options that only one process at a time can have. */
    private static final List<String> NOT_INHERITED =
            List.of("-agentlib:jdwp", "-javaagent", "-Dcom.sun.management.jmxremote", "-XX:ArchiveClassesAtExit");

    static List<String> command(Installation installation, Path folder, List<Path> jars) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // Engines recurse along chains of links, and expect the stack that a C program has.
        command.add("-Xss8m");
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> NOT_INHERITED.stream().noneMatch(option::startsWith))
                .forEach(command::add);
        command.add("-XX:-CreateCoredumpOnCrash");
        if (!Faults.isDebugging()) {
            command.add("-XX:ErrorFile=" + folder.resolve("crash.log"));
        }
        command.add("-Djava.io.tmpdir=" + folder);
        command.add("-D" + RunFolder.CACHE + "=" + System.getProperty(RunFolder.CACHE));
        command.add("-D" + FOLDER + "=" + folder);
        command.add("-D" + PARENT + "=" + ProcessHandle.current().pid());
        command.addAll(List.of("-jar", installation.launcher().toString()));
        jars.forEach(jar -> command.add(jar.toString()));
        return command;
    }

    /** Empty unless this process is a worker. */
    static Optional<WorkerLaunch> current() {
        return Optional.ofNullable(System.getProperty(FOLDER))
                .map(folder -> new WorkerLaunch(Path.of(folder), Long.parseLong(System.getProperty(PARENT))));
    }

    /** Never returns: it ends this process once the parent is gone, whatever other threads are stuck in. */
    void watchParent() {
        while (hasParent()) {
            LockSupport.parkNanos(WATCH_NANOS);
        }
        // A parent that was killed could not clean up after itself.
        Folders.remove(folder.resolve("..").normalize());
        Runtime.getRuntime().halt(0);
    }

    private boolean hasParent() {
        try {
            return ProcessHandle.current()
                    .parent()
                    .filter(handle -> handle.pid() == parent)
                    .isPresent();
        } catch (OutOfMemoryError jobTookAll) {
            return true;
        }
    }
}
