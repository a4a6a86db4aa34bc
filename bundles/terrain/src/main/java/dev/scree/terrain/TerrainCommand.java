package dev.scree.terrain;

import dev.scree.api.InputException;
import dev.scree.api.bulk.BulkLab;
import dev.scree.api.bulk.MeasureRequest;
import dev.scree.api.bulk.Measurement;
import dev.scree.api.bulk.Mix;
import dev.scree.api.bulk.PourOptions;
import dev.scree.api.command.Command;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.sand.SandSimulator;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import dev.scree.files.Numbers;
import dev.scree.files.ScratchFolder;
import dev.scree.files.TextTable;
import dev.scree.raster.Png;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code scree terrain}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=terrain", Command.SUMMARY + "=" + TerrainCommand.PURPOSE})
public final class TerrainCommand extends OptionsCommand<TerrainArguments> {
    static final String PURPOSE =
            "Measure a material as ground for a robot, by pressing and dragging plates in its grains.";

    private static final String PLOT = "fit.png";
    private static final double USUAL_DENSITY = 1500;
    private static final double USUAL_FRICTION = 0.5;

    /** Finer grains would need more gravity than the solver takes. */
    private static final double FINEST_M = 2e-5;

    private static final double NOTABLE_MISS_DEG = 2;

    private final PresetCatalog presets;
    private final SandSimulator simulator;
    private final BulkLab lab;
    private final double bedSide;

    @Activate
    public TerrainCommand(
            @Reference PresetCatalog presets, @Reference SandSimulator simulator, @Reference BulkLab lab) {
        this(presets, simulator, lab, PlateLab.USUAL_SIDE);
    }

    TerrainCommand(PresetCatalog presets, SandSimulator simulator, BulkLab lab, double bedSide) {
        this.bedSide = bedSide;
        this.presets = presets;
        this.simulator = simulator;
        this.lab = lab;
    }

    /** What was found, and what else the file says of it. */
    private record Findings(
            List<Press> presses, Spread stiffness, Spread friction, double density, Map<String, Object> details) {}

    @Override
    protected TerrainArguments newArguments() {
        return new TerrainArguments();
    }

    @Override
    protected int execute(TerrainArguments arguments, Console console) throws InterruptedException {
        arguments.check();
        double gravity = arguments.gravityMps2();
        Preset preset = arguments.preset == null ? null : presetOf(arguments.preset, arguments, console);
        Findings tabled = arguments.plateTest == null ? null : fit(arguments.plateTest, arguments, console);
        String name = preset != null
                ? preset.name()
                : String.valueOf(Objects.requireNonNull(arguments.plateTest).getFileName())
                        .replaceFirst("\\.[^.]*$", "");
        Path folder = console.outFolder(arguments.out, name + "-terrain");
        console.claim(folder, List.of(Terrains.FILE, PLOT));
        Findings found = preset != null ? measure(preset, arguments, console) : Objects.requireNonNull(tabled);

        Map<String, Object> document = new LinkedHashMap<>();
        document.put("format", Terrains.FORMAT);
        document.put("name", name);
        document.put("stiffnessNM3", rounded(found.stiffness.mean()));
        document.put("stiffnessSpreadNM3", rounded(found.stiffness.deviation()));
        document.put("friction", rounded(found.friction.mean()));
        document.put("frictionSpread", rounded(found.friction.deviation()));
        document.put("bulkDensityKgM3", rounded(found.density));
        document.put("gravityMps2", gravity);
        document.putAll(new TreeMap<>(found.details));
        Png.write(
                Press.plot(name + ": a level plate is pressed in", found.presses, found.stiffness.mean()),
                folder.resolve(PLOT));
        JsonWriter.save(document, folder.resolve(Terrains.FILE));

        console.json(() -> document);
        TextTable table = new TextTable();
        table.add(
                "stiffness",
                new Spread(1e-6 * found.stiffness.mean(), 1e-6 * found.stiffness.deviation()).describe("N/cm3"));
        table.add("friction", found.friction.describe(""));
        table.add("bulk density", Numbers.brief(found.density) + " kg/m3");
        table.add("wrote", folder.resolve(Terrains.FILE).toString());
        table.add("wrote", folder.resolve(PLOT).toString());
        console.text().println(Console.printable(name) + ", under " + Numbers.brief(gravity) + " m/s2:");
        table.print(console.text(), "  ");
        return PASSED;
    }

    private static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(4)).doubleValue();
    }

    private Preset presetOf(String typed, TerrainArguments arguments, Console console) {
        Preset preset = presets.find(typed, console.resolve(""));
        Terrains.requireFine(preset);
        if (arguments.moisture != null
                && arguments.moisture != Moisture.DRY
                && preset.alwaysDry().isPresent()) {
            throw new InputException(
                    preset.name() + " is always dry (" + preset.alwaysDry().get() + "). Leave out --moisture.");
        }
        return preset;
    }

    private static Findings fit(Path table, TerrainArguments arguments, Console console) {
        double diameter = Objects.requireNonNull(arguments.plateDiameter);
        Press press = PlateTable.read(table, diameter);
        if (arguments.friction == null) {
            console.tell("Assumed: a friction of " + USUAL_FRICTION + ". --friction sets another.");
        }
        if (arguments.bulkDensity == null) {
            console.tell("Assumed: " + Numbers.brief(USUAL_DENSITY)
                    + " kg/m3, which matters only at speed. --bulk-density sets another.");
        }
        return new Findings(
                List.of(press),
                press.stiffness(),
                new Spread(Objects.requireNonNullElse(arguments.friction, USUAL_FRICTION), 0),
                Objects.requireNonNullElse(arguments.bulkDensity, USUAL_DENSITY),
                Map.of("source", "plate test", "plateDiameterM", diameter));
    }

    private Findings measure(Preset preset, TerrainArguments arguments, Console console) throws InterruptedException {
        console.tell("This pours and presses 39,000 spheres, in about 2 minutes of CPU time with the native solver.");
        BulkFigures bulk = bulkOf(preset, arguments, console);
        Moisture moisture = Objects.requireNonNullElse(arguments.moisture, Moisture.DRY);
        boolean packed = arguments.state == TerrainArguments.State.PACKED;
        try (ScratchFolder scratch = new ScratchFolder()) {
            SceneRunner runner = new SceneRunner(simulator, arguments.options(), scratch.path(), console.progress());
            ReposeMatch match = ReposeMatch.of(
                    runner,
                    new Spheres(
                            Math.max(FINEST_M, Terrains.medianSizeM(preset)),
                            preset.densityKgM3(),
                            preset.material().dynamicFriction(),
                            0,
                            Moisture.DRY,
                            arguments.gravityMps2()),
                    bulk.reposeDeg,
                    bedSide / 4);
            if (Math.abs(match.reposeDeg() - bulk.reposeDeg) > NOTABLE_MISS_DEG) {
                console.warn("The spheres stand at " + Numbers.brief(match.reposeDeg()) + " degrees, and not at "
                        + Numbers.brief(bulk.reposeDeg) + ".");
            }
            PlateLab plates = new PlateLab(runner, packed, bedSide);
            Spheres dry = match.spheres();
            Spheres spheres = dry.withDensity(bulk.density / plates.loosePacking(dry))
                    .withSurface(dry.friction(), dry.rolling(), moisture);
            PlateLab.Bed bed = plates.pour(spheres);
            List<Press> presses = plates.press(bed);
            return new Findings(
                    presses,
                    Spread.of(presses.stream()
                            .mapToDouble(press -> press.stiffness().mean())),
                    plates.drag(spheres),
                    bed.packing() * spheres.density(),
                    Map.of(
                            "source", "grains",
                            "moisture", moisture.id(),
                            "state", packed ? "packed" : "loose",
                            "seed", arguments.seed,
                            "reposeDeg", rounded(bulk.reposeDeg),
                            "spheresReposeDeg", rounded(match.reposeDeg()),
                            "spheres", spheres.material(PlateLab.HARDNESS)));
        }
    }

    private record BulkFigures(double reposeDeg, double density) {}

    private BulkFigures bulkOf(Preset preset, TerrainArguments arguments, Console console) throws InterruptedException {
        if (arguments.repose != null && arguments.bulkDensity != null) {
            return new BulkFigures(arguments.repose, arguments.bulkDensity);
        }
        Optional<JsonValue> known =
                preset.name().equalsIgnoreCase(arguments.preset) ? Terrains.bulkOf(preset.name()) : Optional.empty();
        BulkFigures own;
        if (known.isPresent()) {
            own = new BulkFigures(
                    known.get().get("reposeDeg").number(),
                    known.get().get("bulkDensityKgM3").number());
        } else {
            MeasureRequest request = MeasureRequest.builder(
                            Mix.of(preset), PourOptions.builder("physx").build())
                    .heaps(1)
                    .build();
            console.tell("Its own grains are first heaped in PhysX, in about "
                    + Numbers.significant(lab.estimate(request).cpuSeconds() / 60, 2)
                    + " minutes more. --repose with --bulk-density spares that.");
            Measurement measured = lab.measure(request, console.progress());
            own = new BulkFigures(measured.repose().meanDeg(), measured.bulkDensityKgM3());
        }
        return new BulkFigures(
                Objects.requireNonNullElse(arguments.repose, own.reposeDeg),
                Objects.requireNonNullElse(arguments.bulkDensity, own.density));
    }
}
