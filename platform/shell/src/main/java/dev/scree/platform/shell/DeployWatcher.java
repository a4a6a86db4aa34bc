package dev.scree.platform.shell;

import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Faults;
import dev.scree.platform.spi.Folders;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Looks at the deploy folder twice a second. It polls, since shared file systems send no events. */
final class DeployWatcher implements AutoCloseable {
    private static final long POLL_MILLIS = 500;

    private final Container container;
    private final Consumer<String> report;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    private List<String> lastSeen = List.of();

    @SuppressWarnings("FutureReturnValueIgnored") // Polling ends with its executor.
    DeployWatcher(Container container, Consumer<String> report) {
        this.container = container;
        this.report = report;
        poller.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Applies what is in the folder now. */
    void catchUp() {
        try {
            container.deploy(report);
        } catch (RuntimeException fault) {
            report.accept(container.deployFolder() + ": " + Faults.explain(fault));
        }
    }

    /** Waits until the folder holds still, so that a copy under way is not called broken. */
    private void poll() {
        List<String> seen = Folders.withExtension(container.deployFolder(), ".jar").stream()
                .map(Folders::stamp)
                .toList();
        if (seen.equals(lastSeen)) {
            catchUp();
        }
        lastSeen = seen;
    }

    @Override
    public void close() {
        poller.shutdown();
    }
}
