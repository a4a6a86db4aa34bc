package dev.scree.platform.command;

import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.cli.Console;
import dev.scree.files.TextTable;
import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Program;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The terminal's door: {@code scree NAME ...}. */
@Component(property = Program.ROLE + "=" + Program.COMMAND_LINE)
public final class CommandLineProgram implements Program {
    /** What a shell's completion function passes before the typed words. */
    static final String COMPLETE = "--complete";

    private static final String SERVE = "--serve";
    private static final String HELP = "--help";

    private final Container container;
    private final Commands commands;

    @Activate
    public CommandLineProgram(BundleContext context, @Reference Container container) {
        this.container = container;
        this.commands = new Commands(context, container);
    }

    @Override
    public int run(List<String> arguments) {
        Terminal terminal = StreamTerminal.standard();
        int status = arguments.equals(List.of(SERVE))
                ? new PipeServer(this::dispatch).serve()
                : dispatch(arguments, terminal);
        terminal.out().flush();
        Optional<String> loss = StandardStream.OUT.loss();
        loss.ifPresent(cause -> terminal.err().println("scree: cannot write to standard output: " + cause + "."));
        return loss.isPresent() ? Command.NOT_CHECKED : status;
    }

    private int dispatch(List<String> arguments, Terminal terminal) {
        if (arguments.isEmpty()) {
            printHelp(terminal.err());
            return Command.BAD_INPUT;
        }
        List<String> rest = arguments.subList(1, arguments.size());
        switch (arguments.get(0)) {
            case HELP, "-h", "help" -> {
                if (!rest.isEmpty() && !rest.get(0).startsWith("-")) {
                    return commands.run(rest.get(0), List.of(HELP), terminal);
                }
                printHelp(terminal.out());
            }
            case "--version", "-V" -> terminal.out().println("scree " + container.version());
            case COMPLETE -> commands.complete(rest).forEach(terminal.out()::println);
            default -> {
                return runCommand(arguments.get(0), rest, terminal);
            }
        }
        return Command.PASSED;
    }

    private int runCommand(String name, List<String> arguments, Terminal terminal) {
        if (name.startsWith("-")) {
            terminal.err()
                    .println("scree: " + Console.printable(name)
                            + " is no command. Put the command first and its options after it; see \"scree --help\".");
            return Command.BAD_INPUT;
        }
        return commands.run(name, arguments, terminal);
    }

    private void printHelp(PrintWriter out) {
        out.println("Usage: scree COMMAND [OPTIONS]");
        out.println("Makes measured grains as OpenUSD, and proves USD, URDF, MJCF and mesh files in physics engines.");
        out.println();
        out.println("Commands:");
        TextTable table = new TextTable();
        commands.summaries().forEach((name, summary) -> table.add(name, summary));
        table.print(out, "  ");
        out.print(
                """

"scree COMMAND --help" gives a command's options, and "scree --version" the version.
Exit status: 0 passed, 1 a check failed, 2 wrong usage or input, 3 could not be checked.

Example:
  scree run crushed_gravel
""");
        out.flush();
    }
}
