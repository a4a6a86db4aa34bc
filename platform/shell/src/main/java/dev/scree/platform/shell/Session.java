package dev.scree.platform.shell;

import dev.scree.platform.command.Commands;
import dev.scree.platform.command.StandardStream;
import dev.scree.platform.spi.Container;
import java.io.FilterInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.felix.gogo.runtime.CommandSessionImpl;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Job;
import org.osgi.framework.BundleContext;

/** A Gogo session with Scree's commands in it. */
final class Session implements AutoCloseable {
    private static final Duration STOP_LIMIT = Duration.ofSeconds(3);
    private static final Pattern ASSIGNMENT = Pattern.compile("\\s*[\\w.]+\\s*=");

    private final CommandProcessor processor;
    private final InputStream input;
    private final Commands commands;
    private final ExitStatus status = new ExitStatus();
    private final CommandBridge bridge;
    private final Registrations builtins;
    private final DeployWatcher watcher;
    private volatile CommandSession gogo;

    /** The deploy folder's changes go to {@code report}, from any thread. */
    Session(
            BundleContext context,
            Container container,
            CommandProcessor processor,
            InputStream input,
            Consumer<String> report) {
        this.processor = processor;
        this.input = input;
        commands = new Commands(context, container);
        bridge = new CommandBridge(context, commands, status);
        builtins = new Registrations(context);
        watcher = new DeployWatcher(container, report);
        gogo = newGogoSession();
        gogo.put("SCOPE", CommandBridge.SCOPE + ":" + Builtins.SCOPE + ":*");
        new Builtins(this).register(builtins, context, processor);
    }

    Commands commands() {
        return commands;
    }

    CommandBridge bridge() {
        return bridge;
    }

    ExitStatus status() {
        return status;
    }

    Path workingFolder() {
        return gogo.currentDir();
    }

    /** Each as {@code scope:name}. */
    List<String> commandNames() {
        return CommandBridge.words(List.of(gogo.get(CommandSessionImpl.COMMANDS))).stream()
                .sorted()
                .toList();
    }

    void put(String variable, Object value) {
        gogo.put(variable, value);
    }

    void setArguments(String script, List<String> arguments) {
        gogo.put("0", script);
        gogo.put("args", arguments);
    }

    /** Runs a statement with the bundles that are in the deploy folder now, and prints its value if it has one. */
    void evaluate(String statement, Consumer<CharSequence> print) throws Exception {
        watcher.catchUp();
        Object value = gogo.execute(statement);
        if (value != null && !ASSIGNMENT.matcher(statement).lookingAt()) {
            print.accept(gogo.format(value, Converter.INSPECT));
        }
    }

    /** Tells the command in the foreground to stop. */
    void interrupt() {
        Job job = gogo.foregroundJob();
        if (job != null) {
            job.interrupt();
        }
    }

    /**
     * Readies the session after {@link #interrupt()}, and says whether the command has stopped. An interrupt closes the
     * channels that Gogo writes through, so its state moves to a new session.
     */
    boolean recover() throws InterruptedException {
        boolean stopped = bridge.awaitIdle(STOP_LIMIT);
        CommandSession old = gogo;
        CommandSession fresh = newGogoSession();
        fresh.currentDir(old.currentDir());
        ((CommandSessionImpl) old).getVariables().forEach(fresh::put);
        gogo = fresh;
        if (old.jobs().isEmpty()) {
            old.close();
        }
        return stopped;
    }

    private CommandSession newGogoSession() {
        InputStream kept = new FilterInputStream(input) {
            @Override
            public void close() {}
        };
        return processor.createSession(kept, StandardStream.OUT, StandardStream.ERR);
    }

    @Override
    public void close() {
        watcher.close();
        gogo.close();
        try {
            bridge.awaitIdle(STOP_LIMIT);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
        bridge.close();
        builtins.close();
    }
}
