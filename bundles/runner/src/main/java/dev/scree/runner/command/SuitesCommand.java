package dev.scree.runner.command;

import dev.scree.api.check.CheckSuite;
import dev.scree.api.command.Command;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;

/** {@code scree suites}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=suites", Command.SUMMARY + "=" + SuitesCommand.PURPOSE})
public final class SuitesCommand extends OptionsCommand<SuitesCommand.Arguments> {
    static final String PURPOSE = "List the check suites and their thresholds.";

    private final List<CheckSuite> suites;

    @Activate
    public SuitesCommand(@Reference(policyOption = ReferencePolicyOption.GREEDY) List<CheckSuite> suites) {
        this.suites =
                suites.stream().sorted(Comparator.comparing(CheckSuite::id)).toList();
    }

    @CommandLine.Command(name = "suites", description = PURPOSE, footer = "  scree suites")
    static final class Arguments {}

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        PrintWriter out = console.text();
        for (CheckSuite suite : suites) {
            out.println(suite.id() + ": " + suite.summary());
            SettingList.print(suite.id(), suite.settings(), out);
        }
        console.json(() -> suites.stream()
                .map(suite -> new TreeMap<>(Map.of(
                        "id", suite.id(), "summary", suite.summary(), "settings", SettingList.json(suite.settings()))))
                .toList());
        return PASSED;
    }
}
