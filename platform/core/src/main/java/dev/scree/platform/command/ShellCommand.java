package dev.scree.platform.command;

import dev.scree.api.InputException;
import dev.scree.api.UncheckableException;
import dev.scree.api.command.Command;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.files.UserFiles;
import dev.scree.platform.spi.Container;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree shell}. It stands apart from the shell's bundles, so that no other command waits for those. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=shell", Command.SUMMARY + "=Open the Felix shell, or run a Gogo script."})
public final class ShellCommand extends OptionsCommand<ShellCommand.Arguments> {

    private final BundleContext context;
    private final Container container;
    private final AtomicBoolean open = new AtomicBoolean();

    @Activate
    public ShellCommand(BundleContext context, @Reference Container container) {
        this.context = context;
        this.container = container;
    }

    @CommandLine.Command(
            name = "shell",
            description = {
                "Open the Felix shell, where each command is scree:NAME, workers stay warm, and bundles in deploy/ are swapped live. Without a terminal, it runs the lines of its standard input."
            },
            footer = {
                "  scree shell",
                "  scree shell -c 'scree:engines; lb'",
                "  scree shell nightly.gogo crushed_gravel"
            })
    static final class Arguments {
        @Option(
                names = {"-c", "--command"},
                paramLabel = "TEXT",
                description = "Run these commands and exit.")
        @Nullable
        String text;

        @Parameters(
                paramLabel = "SCRIPT [ARGUMENT]",
                description = "A Gogo script to run, and its $1, $2... Put -- before arguments that start with a dash.")
        List<String> words = new ArrayList<>();
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        List<String> words = arguments.words;
        if (open.getAndSet(true)) {
            throw new InputException("this is the shell already. Use \"source FILE\" to run a script in it.");
        }
        try {
            return run(arguments.text, words, console);
        } finally {
            open.set(false);
        }
    }

    private int run(@Nullable String text, List<String> words, Console console) throws InterruptedException {
        if (text != null) {
            return shell().runScript("-c", text, words);
        }
        if (words.isEmpty() || words.equals(List.of("-"))) {
            return shell().runInput();
        }
        String script = UserFiles.readText(console.resolve(words.get(0)), Shell.SCRIPT_MEGABYTES);
        return shell().runScript(words.get(0), script, words.subList(1, words.size()));
    }

    private Shell shell() {
        container.startGroup(Shell.GROUP);
        ServiceReference<Shell> reference = context.getServiceReference(Shell.class);
        Shell shell = reference == null ? null : context.getService(reference);
        if (shell == null) {
            throw new UncheckableException("the bundles in bundles/shell did not start. See \"scree doctor\".");
        }
        return shell;
    }
}
