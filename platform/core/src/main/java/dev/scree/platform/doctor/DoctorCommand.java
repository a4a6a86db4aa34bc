package dev.scree.platform.doctor;

import dev.scree.api.InputException;
import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineDefaults;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.files.Numbers;
import dev.scree.files.Suggestions;
import dev.scree.files.TextTable;
import dev.scree.platform.command.Shell;
import dev.scree.platform.config.ConfiguredDefaults;
import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Folders;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import picocli.CommandLine;

/** {@code scree doctor}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=doctor", Command.SUMMARY + "=Check this machine and this installation."})
public final class DoctorCommand extends OptionsCommand<DoctorCommand.Arguments> {
    private static final String GPU_USE =
            "Only sand --device cuda uses a GPU. These PhysX natives run on the CPU, as the other shipped engines do.";
    private static final double BYTES_PER_GIB = 1L << 30;

    private final BundleContext context;
    private final Container container;

    @Reference
    private volatile List<Engine> engines = List.of();

    /** Optional, since the doctor must answer when other parts do not. */
    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    private volatile @Nullable EngineDefaults defaults;

    @Activate
    public DoctorCommand(BundleContext context, @Reference Container container) {
        this.context = context;
        this.container = container;
    }

    @CommandLine.Command(
            name = "doctor",
            description =
                    "Show Java, the machine, the bundles and the engines, and say what is wrong with them. Exits with 1 if anything is.",
            footer = "  scree doctor")
    static final class Arguments {}

    private record Findings(
            Machine machine, List<BundleHealth> bundles, List<EngineHealth> engines, List<String> problems) {}

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        Findings findings = examine();
        print(findings, console.text());
        console.json(() -> json(findings));
        return findings.problems().isEmpty() ? PASSED : FAILED;
    }

    private Findings examine() {
        container.startGroup(Shell.GROUP);
        List<EngineHealth> engineStates = engines.stream()
                .map(this::configured)
                .map(EngineHealth::of)
                .sorted(Comparator.comparing(EngineHealth::id))
                .toList();
        List<BundleHealth> bundles = BundleHealth.ofAll(context, container);
        List<String> problems = new ArrayList<>(container.refusals());
        bundles.stream()
                .filter(bundle -> !bundle.reason().isEmpty())
                .forEach(bundle -> problems.add(
                        "Bundle " + bundle.name() + " is " + bundle.state() + ": " + bundle.reason() + "."));
        if (engineStates.stream().noneMatch(EngineHealth::isAvailable)) {
            problems.add("No engine is available, so nothing can be simulated.");
        }
        problems.addAll(configurationProblems(
                engineStates.stream().map(EngineHealth::id).toList()));
        return new Findings(Machine.current(), bundles, engineStates, problems);
    }

    /** A faulty configuration is reported as a problem of its own. */
    private Engine configured(Engine engine) {
        EngineDefaults present = defaults;
        try {
            return present == null ? engine : engine.configured(present.of(engine.id()));
        } catch (InputException faulty) {
            return engine;
        }
    }

    private List<String> configurationProblems(List<String> engineIds) {
        List<String> problems = new ArrayList<>();
        List<String> names =
                engineIds.stream().map(ConfiguredDefaults::fileName).toList();
        for (Path file : Folders.withExtension(container.etcFolder(), ConfiguredDefaults.EXTENSION)) {
            String name = file.getFileName().toString();
            if (!names.contains(name)) {
                problems.add(
                        file + " is not used, since it names no engine. " + Suggestions.fix(name, names, "Remove it."));
            }
        }
        for (String id : engineIds) {
            try {
                Optional.ofNullable(defaults).ifPresent(service -> service.of(id));
            } catch (InputException wrong) {
                problems.add(String.valueOf(wrong.getMessage()));
            }
        }
        return problems;
    }

    private void print(Findings findings, PrintWriter out) {
        Machine machine = findings.machine();
        long active = findings.bundles().stream()
                .filter(bundle -> bundle.state().equals("active"))
                .count();
        TextTable table = new TextTable();
        table.add("Scree", container.version());
        table.add(
                "Java",
                Runtime.version() + ", " + System.getProperty("java.vendor") + ", in "
                        + System.getProperty("java.home"));
        table.add("System", machine.system());
        table.add("Cores", Integer.toString(machine.cores()));
        table.add(
                "Memory",
                gibibytes(machine.memoryBytes()) + ", of which a process's heap may take "
                        + gibibytes(machine.heapBytes()));
        table.add(
                "GPU", (machine.gpus().isEmpty() ? "None found" : String.join(", ", machine.gpus())) + ". " + GPU_USE);
        folders().forEach((name, folder) -> table.add("Folder", name + ": " + folder));
        table.add("Bundles", active + " of " + findings.bundles().size() + " active");
        findings.engines()
                .forEach(engine -> table.add(
                        "Engine",
                        (engine.id() + " " + engine.version()).strip() + ": "
                                + (engine.isAvailable() ? "available" : "unavailable. " + engine.reason())));
        findings.problems().forEach(problem -> table.add("Problem", problem));
        table.print(out, "");
        int count = findings.problems().size();
        out.println(count == 0 ? "No problem found." : count + (count == 1 ? " problem" : " problems") + " found.");
    }

    private Map<String, Object> json(Findings findings) {
        Machine machine = findings.machine();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("version", container.version());
        json.put(
                "java",
                new TreeMap<>(Map.of(
                        "version",
                        Runtime.version().toString(),
                        "vendor",
                        System.getProperty("java.vendor"),
                        "home",
                        System.getProperty("java.home"))));
        json.put("system", machine.system());
        json.put("cores", machine.cores());
        json.put("memoryBytes", machine.memoryBytes());
        json.put("heapBytes", machine.heapBytes());
        json.put("gpus", machine.gpus());
        json.put("gpuUse", GPU_USE);
        json.put("folders", folders());
        json.put("bundles", findings.bundles().stream().map(BundleHealth::json).toList());
        json.put("engines", findings.engines().stream().map(EngineHealth::json).toList());
        json.put("problems", findings.problems());
        return json;
    }

    private Map<String, Object> folders() {
        return new TreeMap<>(Map.of(
                "cache",
                System.getProperty("scree.cache"),
                "deploy",
                container.deployFolder(),
                "etc",
                container.etcFolder()));
    }

    private static String gibibytes(long bytes) {
        return Numbers.significant(bytes / BYTES_PER_GIB, 3) + " GiB";
    }
}
