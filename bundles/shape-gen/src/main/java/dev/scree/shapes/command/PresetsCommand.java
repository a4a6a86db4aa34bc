package dev.scree.shapes.command;

import dev.scree.api.command.Command;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.grain.SieveCurve;
import dev.scree.api.grain.SizeLaw;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.files.Numbers;
import dev.scree.files.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code scree presets}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=presets", Command.SUMMARY + "=" + PresetsCommand.PURPOSE})
public final class PresetsCommand extends OptionsCommand<PresetsCommand.Arguments> {
    static final String PURPOSE = "List the built-in materials, or check a preset file.";

    private static final double MM_PER_M = 1000;

    private final PresetCatalog catalog;

    @Activate
    public PresetsCommand(@Reference PresetCatalog catalog) {
        this.catalog = catalog;
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected List<String> valuesOf(String option) {
        return catalog.names();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        List<Preset> presets = new ArrayList<>();
        for (String name : arguments.presets.isEmpty() ? catalog.names() : arguments.presets) {
            presets.add(catalog.find(name, console.resolve("")));
        }
        console.json(() -> presets.stream().map(PresetsCommand::json).toList());
        TextTable table = new TextTable();
        table.add("Preset", "Category", "Size, mm", "kg/m3", "Friction", "Description");
        for (Preset preset : presets) {
            table.add(
                    preset.name(),
                    preset.category(),
                    size(preset.size()),
                    Numbers.brief(preset.densityKgM3()),
                    Numbers.brief(preset.material().staticFriction()),
                    preset.description());
        }
        table.print(console.text(), "");
        return PASSED;
    }

    private static String size(SizeLaw law) {
        if (law instanceof SieveCurve curve) {
            return Numbers.brief(MM_PER_M * curve.openingM(0)) + " to " + Numbers.brief(MM_PER_M * curve.openingM(1));
        }
        return law instanceof SizeLaw.Width width
                ? Numbers.brief(MM_PER_M * width.widthM()) + " wide"
                : Numbers.brief(MM_PER_M * ((SizeLaw.LogNormal) law).medianM());
    }

    private static Map<String, Object> json(Preset preset) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", preset.name());
        json.put("category", preset.category());
        json.put("description", preset.description());
        json.put("family", preset.family());
        if (preset.size() instanceof SizeLaw.LogNormal law) {
            json.put("medianM", law.medianM());
            json.put("sigmaPhi", law.sigmaPhi());
        } else if (preset.size() instanceof SizeLaw.Width law) {
            json.put("widthM", law.widthM());
        } else if (preset.size() instanceof SieveCurve curve) {
            json.put("sieveMedianM", curve.openingM(0.5));
        }
        json.put("densityKgM3", preset.densityKgM3());
        json.put("staticFriction", preset.material().staticFriction());
        json.put("dynamicFriction", preset.material().dynamicFriction());
        json.put("restitution", preset.material().restitution());
        json.put("moisture", preset.alwaysDry().isEmpty());
        return json;
    }

    /** What {@code presets} takes. */
    @CommandLine.Command(name = "presets", description = PURPOSE, footer = "  scree presets wheat my_gravel.json")
    protected static final class Arguments {
        @Parameters(paramLabel = "PRESET", description = "Names or preset files (default: all built-in presets).")
        private List<String> presets = new ArrayList<>();

        Arguments() {}
    }
}
