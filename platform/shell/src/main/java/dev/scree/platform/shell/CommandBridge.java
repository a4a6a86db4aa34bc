package dev.scree.platform.shell;

import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.platform.command.Commands;
import dev.scree.platform.command.StreamTerminal;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Process;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceListener;

/** Offers each {@link Command} as {@code scree:NAME} for as long as its service is there. */
final class CommandBridge implements AutoCloseable {
    static final String SCOPE = "scree";

    private static final int STANDARD_OUTPUT = 1;
    private static final int STANDARD_ERROR = 2;

    private final BundleContext context;
    private final Commands commands;
    private final ExitStatus status;
    private final Map<String, Registrations> offered = new HashMap<>();
    private final ServiceListener listener = event -> offerCurrent();
    private final Set<Thread> running = new HashSet<>();

    CommandBridge(BundleContext context, Commands commands, ExitStatus status) {
        this.context = context;
        this.commands = commands;
        this.status = status;
        try {
            context.addServiceListener(listener, "(" + Constants.OBJECTCLASS + "=" + Command.class.getName() + ")");
        } catch (InvalidSyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
        offerCurrent();
    }

    /** Runs a command in the calling Gogo job, whose status then decides {@code &&} and {@code ||}. */
    void run(CommandSession session, String name, List<String> arguments) {
        Process process = Process.Utils.current();
        boolean watched = StreamTerminal.standard().isInteractive()
                && process.isTty(STANDARD_OUTPUT)
                && process.isTty(STANDARD_ERROR);
        Terminal terminal = StreamTerminal.of(process.out(), process.err(), session.currentDir(), watched);
        synchronized (running) {
            running.add(Thread.currentThread());
        }
        try {
            int result = commands.run(name, arguments, terminal);
            status.record(result);
            process.error(result);
        } finally {
            synchronized (running) {
                running.remove(Thread.currentThread());
                running.notifyAll();
            }
        }
    }

    /** Waits for the commands that were told to stop, and says whether all have. */
    boolean awaitIdle(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        synchronized (running) {
            while (!running.isEmpty() && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(running, deadline - System.nanoTime());
            }
            return running.isEmpty();
        }
    }

    /** Gogo's values as words. A list, such as a wildcard's matches, gives a word for each item. */
    static List<String> words(Collection<?> values) {
        return values.stream()
                .flatMap(value -> value instanceof Collection<?> items
                        ? words(items).stream()
                        : Stream.of(Objects.toString(value, "")))
                .toList();
    }

    private synchronized void offerCurrent() {
        Set<String> names = commands.summaries().keySet();
        for (String name : Set.copyOf(offered.keySet())) {
            if (!names.contains(name)) {
                offered.remove(name).close();
            }
        }
        names.forEach(name -> offered.computeIfAbsent(name, this::offer));
    }

    private Registrations offer(String name) {
        Function function = (session, arguments) -> {
            run(session, name, words(arguments));
            return null;
        };
        Registrations registration = new Registrations(context);
        registration.addCommands(SCOPE, function, name);
        return registration;
    }

    @Override
    public synchronized void close() {
        context.removeServiceListener(listener);
        offered.values().forEach(Registrations::close);
        offered.clear();
    }
}
