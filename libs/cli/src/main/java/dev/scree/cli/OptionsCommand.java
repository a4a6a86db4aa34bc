package dev.scree.cli;

import dev.scree.api.InputException;
import dev.scree.api.UncheckableException;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.api.engine.EngineException;
import dev.scree.files.Suggestions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A command whose arguments picocli parses. It adds {@code --help} and {@code --json}, and turns each refusal into one
 * line and its exit status.
 *
 * @param <A> a class with picocli's annotations: its name, a description, and an example as the footer
 */
public abstract class OptionsCommand<A> implements Command {
    private static final String HELP = "--help";
    private static final String JSON = "--json";
    private static final int HELP_WIDTH = 100;

    protected OptionsCommand() {}

    /** A fresh object for one run's arguments. */
    protected abstract A newArguments();

    /** Does the work and returns the exit status. */
    protected abstract int execute(A arguments, Console console) throws InterruptedException;

    /** The words that may follow an option, or stand as a parameter when {@code option} is empty. */
    protected List<String> valuesOf(String option) {
        return List.of();
    }

    @Override
    public final int run(List<String> words, Terminal terminal) {
        A arguments = newArguments();
        CommandLine parser = parser(arguments, terminal.workingFolder());
        String name = "scree " + parser.getCommandName();
        try {
            CommandLine.ParseResult parsed = parser.parseArgs(words.toArray(String[]::new));
            if (parsed.isUsageHelpRequested() && parsed.hasMatchedOption(JSON)) {
                try (Console console = new Console(terminal, true)) {
                    console.json(() -> Usage.of(parser.getCommandSpec()));
                }
                return PASSED;
            }
            if (parsed.isUsageHelpRequested()) {
                parser.setCommandName(name).usage(terminal.out(), CommandLine.Help.Ansi.OFF);
                return PASSED;
            }
            try (Console console = new Console(terminal, parsed.hasMatchedOption(JSON))) {
                return execute(arguments, console);
            }
        } catch (CommandLine.ParameterException wrong) {
            return refuse(terminal, name, usageFault(wrong, name), BAD_INPUT);
        } catch (InputException unusable) {
            return refuse(terminal, name, unusable.getMessage(), BAD_INPUT);
        } catch (UncheckableException | EngineException unchecked) {
            return refuse(terminal, name, unchecked.getMessage(), NOT_CHECKED);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return refuse(terminal, name, "stopped before it finished.", NOT_CHECKED);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    @Override
    public final List<String> complete(List<String> words) {
        CommandSpec spec = parser(newArguments(), Path.of("")).getCommandSpec();
        String typed = words.isEmpty() ? "" : words.get(words.size() - 1);
        OptionSpec before = words.size() < 2 ? null : spec.optionsMap().get(words.get(words.size() - 2));
        List<String> candidates = new ArrayList<>();
        if (before != null && before.arity().min() > 0) {
            candidates.addAll(valuesOf(before.longestName()));
            if (before.completionCandidates() != null) {
                before.completionCandidates().forEach(word -> candidates.add(word.toLowerCase(Locale.ROOT)));
            }
        } else {
            candidates.addAll(typed.startsWith("-") ? spec.optionsMap().keySet() : valuesOf(""));
        }
        return candidates.stream()
                .filter(word -> word.startsWith(typed))
                .sorted()
                .toList();
    }

    private static CommandLine parser(Object arguments, Path workingFolder) {
        CommandLine parser = new CommandLine(arguments);
        CommandSpec spec = parser.getCommandSpec();
        spec.addOption(OptionSpec.builder(JSON)
                .description("Print one JSON document and nothing else.")
                .build());
        spec.addOption(OptionSpec.builder("-h", HELP)
                .usageHelp(true)
                .description("Show this help.")
                .build());
        spec.usageMessage()
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(30)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .footerHeading("%nExample:%n");
        return parser.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, text -> Console.resolve(workingFolder, text));
    }

    private static String usageFault(CommandLine.ParameterException wrong, String name) {
        String seeHelp = "See \"" + name + " " + HELP + "\".";
        if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0);
            if (!word.startsWith("-")) {
                return "unexpected argument \"" + word + "\". " + seeHelp;
            }
            String option = word.replaceFirst("=.*", "");
            return "unknown option " + option + ". "
                    + Suggestions.fix(
                            option,
                            wrong.getCommandLine().getCommandSpec().optionsMap().keySet(),
                            seeHelp);
        }
        return String.valueOf(wrong.getMessage())
                        .replace("is not an int", "is not a whole number")
                        .replace("is not a long", "is not a whole number")
                        .replace("is not a double", "is not a number")
                + ". " + seeHelp;
    }

    private static int refuse(Terminal terminal, String name, @Nullable String message, int status) {
        terminal.err().println(name + ": " + Console.printable(String.valueOf(message)));
        return status;
    }
}
