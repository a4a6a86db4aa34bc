package dev.scree.platform.command;

import dev.scree.api.InputException;
import dev.scree.api.command.Command;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code scree completion}. The script asks Scree for the words, so it also knows deployed commands. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=completion", Command.SUMMARY + "=Print the script that completes commands in bash."
        })
public final class CompletionCommand extends OptionsCommand<CompletionCommand.Arguments> {
    private static final String SCRIPT =
            """
_scree() {
    local program=${COMP_WORDS[0]/#\\~/$HOME}
    mapfile -t COMPREPLY < <("$program" %s "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _scree scree
"""
                    .formatted(CommandLineProgram.COMPLETE);

    public CompletionCommand() {}

    @CommandLine.Command(
            name = "completion",
            description = "Print the script that completes commands, options and their values in bash.",
            footer = "  source <(scree completion)")
    static final class Arguments {
        @Parameters(arity = "0..1", paramLabel = "SHELL", description = "Only bash, the default.")
        String shell = "bash";
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        if (!arguments.shell.equals("bash")) {
            throw new InputException("there is no completion for \"" + arguments.shell + "\". Use bash.");
        }
        console.text().print(SCRIPT);
        console.json(() -> Map.of("script", SCRIPT));
        return PASSED;
    }
}
