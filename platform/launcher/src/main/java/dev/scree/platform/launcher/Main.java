package dev.scree.platform.launcher;

import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Faults;
import dev.scree.platform.spi.Program;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** Boots a container, runs its {@link Program} and exits with that program's status. */
public final class Main {
    private static final int NOT_CHECKED = 3;

    /** How long an interrupted command has to remove its half-written files. */
    private static final long GRACE_MILLIS = 1_500;

    private static final long KILL_MILLIS = 1_000;

    private final PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    private final CountDownLatch finished = new CountDownLatch(1);

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new Main().launch(List.of(arguments)));
    }

    private int launch(List<String> arguments) {
        Locale.setDefault(Locale.ROOT);
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> Faults.print("scree", fault, err));
        try {
            Optional<WorkerLaunch> worker = WorkerLaunch.current();
            return worker.isPresent() ? runWorker(worker.get(), arguments) : runCommandLine(arguments);
        } catch (LaunchException refused) {
            err.println("scree: " + refused.getMessage());
            return NOT_CHECKED;
        } catch (Exception | Error fault) {
            Faults.print("scree", fault, err);
            return NOT_CHECKED;
        } finally {
            finished.countDown();
        }
    }

    private int runCommandLine(List<String> arguments) throws BundleException, InvalidSyntaxException {
        Installation installation = Installation.at(Installation.home());
        RunFolder folder = RunFolder.createInTemporaryFolder();
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(main, folder), "scree-clean-up"));
        try (BundleSet bundles = BundleSet.start(folder.felix())) {
            FelixContainer container = new FelixContainer(installation, folder.path(), bundles);
            bundles.context().registerService(Container.class, container, null);
            container.boot(line -> err.println("warning: " + line));
            return program(bundles.context(), Program.COMMAND_LINE).run(arguments);
        }
    }

    private static int runWorker(WorkerLaunch launch, List<String> jars)
            throws BundleException, InvalidSyntaxException {
        Thread watcher = new Thread(launch::watchParent, "scree-watch-parent");
        watcher.setDaemon(true);
        watcher.start();
        BundleSet bundles = BundleSet.start(launch.folder().resolve("felix"));
        bundles.apply(BundleJar.readAll(jars.stream().map(Path::of).toList()));
        int status = program(bundles.context(), Program.WORKER).run(List.of());
        if (status == 0) {
            // Its jobs end only when its parent does.
            launch.watchParent();
        }
        return status;
    }

    private static Program program(BundleContext context, String role) throws InvalidSyntaxException {
        for (ServiceReference<Program> reference :
                context.getServiceReferences(Program.class, "(" + Program.ROLE + "=" + role + ")")) {
            Program program = context.getService(reference);
            if (program != null) {
                return program;
            }
        }
        throw new LaunchException("the platform's bundles are missing or did not start. Unpack the archive again.");
    }

    /** Runs at every exit that Java sees, Ctrl-C included. */
    private void cleanUp(Thread main, RunFolder folder) {
        try (folder) {
            main.interrupt();
            if (!finished.await(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
                List<ProcessHandle> children =
                        ProcessHandle.current().descendants().toList();
                children.forEach(ProcessHandle::destroyForcibly);
                children.forEach(child -> child.onExit()
                        .completeOnTimeout(child, KILL_MILLIS, TimeUnit.MILLISECONDS)
                        .join());
            }
        } catch (IOException | InterruptedException fault) {
            Faults.print("scree", fault, err);
        }
    }
}
