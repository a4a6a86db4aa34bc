package dev.scree.platform.shell;

import dev.scree.api.InputException;
import dev.scree.files.TextTable;
import dev.scree.files.UserFiles;
import dev.scree.platform.command.Shell;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.felix.gogo.jline.Builtin;
import org.apache.felix.gogo.jline.Converters;
import org.apache.felix.gogo.jline.Posix;
import org.apache.felix.gogo.jline.Procedural;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Process;
import org.osgi.framework.BundleContext;

/** The commands of the shell itself. */
final class Builtins {
    static final String SCOPE = "gogo";

    private static final int HIGHEST_STATUS = 255;
    private static final int DEEPEST_SOURCE = 32;

    private final Session shell;
    private final AtomicInteger sourceDepth = new AtomicInteger();

    private interface Action {
        void run(CommandSession session, List<String> words) throws Exception;
    }

    /** Unwinds the scripts and loops around an {@code exit}. */
    static final class Exit extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    Builtins(Session shell) {
        this.shell = shell;
    }

    void register(Registrations registrations, BundleContext context, CommandProcessor processor) {
        registrations.addService(Converter.class, new Converters(context));
        registrations.addCommands("context", context, "bundle", "bundles");
        registrations.addCommands(
                SCOPE, new Builtin(), "format", "getopt", "new", "set", "tac", "type", "jobs", "fg", "bg", "history");
        registrations.addCommands(
                SCOPE, new Procedural(), "each", "if", "not", "throw", "try", "until", "while", "break", "continue");
        registrations.addCommands(
                SCOPE,
                new Posix(processor),
                "cat",
                "clear",
                "date",
                "echo",
                "grep",
                "head",
                "ls",
                "pwd",
                "sleep",
                "sort",
                "tail",
                "wc");
        Map<String, Action> own = Map.of(
                "cd",
                Builtins::changeFolder,
                "exit",
                this::exit,
                "help",
                this::help,
                "scree",
                this::scree,
                "source",
                this::source);
        own.forEach((name, action) -> registrations.addCommands(SCOPE, function(action), name));
    }

    private static Function function(Action action) {
        return (session, arguments) -> {
            action.run(session, CommandBridge.words(arguments));
            return null;
        };
    }

    /** Unlike Gogo's own, it stops a script when it fails, so that nothing is written to the wrong folder. */
    private static void changeFolder(CommandSession session, List<String> words) {
        Path folder = session.currentDir().resolve(only(words, "cd FOLDER")).normalize();
        if (!Files.isDirectory(folder)) {
            throw new InputException("cd: " + folder + " is not a folder.");
        }
        session.currentDir(folder);
    }

    private void exit(CommandSession session, List<String> words) {
        if (!words.isEmpty()) {
            String status = only(words, "exit [STATUS]");
            if (!status.matches("\\d{1,3}") || Integer.parseInt(status) > HIGHEST_STATUS) {
                throw new InputException(
                        "exit: the status cannot be \"" + status + "\". Use 0 to " + HIGHEST_STATUS + ".");
            }
            shell.status().request(Integer.parseInt(status));
        }
        throw new Exit();
    }

    /** Lets a line that was written for the terminal run here unchanged. */
    private void scree(CommandSession session, List<String> words) {
        if (words.isEmpty() || words.get(0).startsWith("-")) {
            listCommands();
        } else {
            shell.bridge().run(session, words.get(0), words.subList(1, words.size()));
        }
    }

    private void source(CommandSession session, List<String> words) throws Exception {
        Path file = session.currentDir().resolve(only(words, "source FILE"));
        try {
            if (sourceDepth.incrementAndGet() > DEEPEST_SOURCE) {
                throw InputException.in(
                        file,
                        "",
                        "scripts are nested more than " + DEEPEST_SOURCE + " deep",
                        "See whether it sources itself");
            }
            for (String statement : Script.statements(UserFiles.readText(file, Shell.SCRIPT_MEGABYTES))) {
                shell.evaluate(statement, Process.Utils.current().out()::println);
            }
        } finally {
            sourceDepth.decrementAndGet();
        }
    }

    private void help(CommandSession session, List<String> words) throws Exception {
        if (words.isEmpty()) {
            listCommands();
            return;
        }
        String name = only(words, "help [COMMAND]");
        String own = name.replaceFirst("^" + CommandBridge.SCOPE + ":", "");
        if (shell.commands().summaries().containsKey(own)) {
            shell.bridge().run(session, own, List.of("--help"));
        } else if (session.get("felix:help") instanceof Function felixHelp) {
            Process.Utils.current().out().println(felixHelp.execute(session, new ArrayList<>(List.of(name))));
        }
    }

    private void listCommands() {
        PrintWriter out = new PrintWriter(Process.Utils.current().out(), true, StandardCharsets.UTF_8);
        TextTable table = new TextTable();
        shell.commands().summaries().forEach((name, summary) -> table.add(CommandBridge.SCOPE + ":" + name, summary));
        table.print(out, "");
        Map<String, Set<String>> scopes = new TreeMap<>();
        for (String command : shell.commandNames()) {
            String[] parts = command.split(":", 2);
            scopes.computeIfAbsent(parts[0], scope -> new TreeSet<>()).add(parts[parts.length - 1]);
        }
        scopes.remove(CommandBridge.SCOPE);
        out.println();
        scopes.forEach((scope, names) -> out.println(scope + ": " + String.join(" ", names)));
    }

    private static String only(List<String> words, String usage) {
        if (words.size() != 1) {
            throw new InputException("Write it as: " + usage + ".");
        }
        return words.get(0);
    }
}
