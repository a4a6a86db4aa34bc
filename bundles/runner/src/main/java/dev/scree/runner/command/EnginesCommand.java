package dev.scree.runner.command;

import dev.scree.api.command.Command;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineDefaults;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;

/** {@code scree engines}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=engines", Command.SUMMARY + "=" + EnginesCommand.PURPOSE})
public final class EnginesCommand extends OptionsCommand<EnginesCommand.Arguments> {
    static final String PURPOSE = "List the physics engines, what they can do, and their settings.";

    private final List<Engine> engines;
    private final EngineDefaults defaults;

    @Activate
    public EnginesCommand(
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference EngineDefaults defaults) {
        this.defaults = defaults;
        this.engines = engines.stream().sorted(Comparator.comparing(Engine::id)).toList();
    }

    @CommandLine.Command(name = "engines", description = PURPOSE, footer = "  scree engines --json")
    static final class Arguments {}

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        PrintWriter out = console.text();
        List<Engine> configured = engines.stream()
                .map(engine -> engine.configured(defaults.of(engine.id())))
                .toList();
        for (Engine engine : configured) {
            out.println((engine.id() + " " + engine.version()).strip()
                    + engine.unavailableReason()
                            .map(reason -> ", unavailable: " + reason)
                            .orElse(""));
            out.println("  can do: " + String.join(", ", capabilities(engine)));
            SettingList.print(engine.id(), engine.settings(), out);
        }
        out.println(
                "These are the abilities and defaults under --settings tuned. Each result lists the values that it used.");
        console.json(() -> configured.stream().map(EnginesCommand::json).toList());
        return PASSED;
    }

    private static List<String> capabilities(Engine engine) {
        return engine.capabilities().stream().sorted().map(Capability::id).toList();
    }

    private static Map<String, Object> json(Engine engine) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", engine.id());
        json.put("version", engine.version());
        json.put("available", engine.unavailableReason().isEmpty());
        json.put("reason", engine.unavailableReason().orElse(""));
        json.put("capabilities", capabilities(engine));
        json.put("settings", SettingList.json(engine.settings()));
        return json;
    }
}
