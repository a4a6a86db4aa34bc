package dev.scree.platform.shell;

import dev.scree.platform.command.StreamTerminal;
import dev.scree.platform.spi.Container;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.felix.gogo.jline.Parser;
import org.apache.felix.gogo.jline.Shell;
import org.apache.felix.service.command.CommandProcessor;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.osgi.framework.BundleContext;

/** The shell for a person: line editing, history, completion, and Ctrl-C for the running command. */
final class Prompt {
    private final BundleContext context;
    private final Container container;
    private final CommandProcessor processor;
    private final PrintWriter err = StreamTerminal.standard().err();
    private final AtomicBoolean interrupted = new AtomicBoolean();

    Prompt(BundleContext context, Container container, CommandProcessor processor) {
        this.context = context;
        this.container = container;
        this.processor = processor;
    }

    int run() throws InterruptedException {
        try (Terminal terminal = openTerminal()) {
            LineReaderImpl reader = newReader(terminal);
            try (Session session = new Session(context, container, processor, terminal.input(), reader::printAbove)) {
                reader.setCompleter(new CommandCompleter(session));
                session.put(Shell.VAR_TERMINAL, terminal);
                session.put(Shell.VAR_READER, reader);
                terminal.handle(Terminal.Signal.INT, signal -> {
                    interrupted.set(true);
                    session.interrupt();
                });
                reader.printAbove(
                        "Scree " + container.version() + ". Type \"help\" for the commands, and Ctrl-D to leave.");
                converse(reader, session);
                return session.status().ofPrompt();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void converse(LineReader reader, Session session) throws InterruptedException {
        Script script = new Script(session, "");
        while (!Thread.currentThread().isInterrupted()) {
            try {
                if (runLine(reader.readLine("scree> "), script, session) == Script.Ending.EXIT) {
                    return;
                }
            } catch (UserInterruptException cancelled) {
                // Ctrl-C at the prompt only drops the line.
            } catch (EndOfFileException left) {
                return;
            }
        }
    }

    private Script.Ending runLine(String line, Script script, Session session) throws InterruptedException {
        interrupted.set(false);
        try {
            return script.runText(line, "");
        } catch (InterruptedException stopped) {
            if (!interrupted.get()) {
                throw stopped;
            }
            return Script.Ending.ERROR;
        } finally {
            if (interrupted.get()) {
                err.println();
                err.println(
                        session.recover() ? "Stopped." : "Told to stop; it ends in the background when its step does.");
            }
        }
    }

    private Terminal openTerminal() throws IOException {
        System.setProperty("jline.tmpdir", container.temporaryFolder().toString());
        // JLine finds its providers through the context class loader.
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(TerminalBuilder.class.getClassLoader());
        try {
            return TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .providers("jni,exec")
                    .ffm(false)
                    .jansi(false)
                    .jna(false)
                    .encoding(StandardCharsets.UTF_8)
                    .build();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private static LineReaderImpl newReader(Terminal terminal) {
        return (LineReaderImpl) LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("scree")
                .parser(new Parser())
                .variable(LineReader.HISTORY_FILE, Path.of(System.getProperty("scree.cache"), "history"))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.AUTO_FRESH_LINE, true)
                .build();
    }
}
