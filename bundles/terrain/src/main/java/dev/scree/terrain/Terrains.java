package dev.scree.terrain;

import dev.scree.api.InputException;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.grain.SieveCurve;
import dev.scree.api.grain.SizeLaw;
import dev.scree.api.sand.Soil;
import dev.scree.api.sand.TerrainCatalog;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.Numbers;
import dev.scree.files.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The shipped terrains, and the file {@code terrain.json}. */
@Component(service = {TerrainCatalog.class, Terrains.class})
public final class Terrains implements TerrainCatalog {
    static final String FILE = "terrain.json";
    static final int FORMAT = 1;

    /** A foot of 50 mm must span five grains to feel them as one ground. */
    private static final double COARSEST_M = 0.01;

    private final PresetCatalog presets;

    @Activate
    public Terrains(@Reference PresetCatalog presets) {
        this.presets = presets;
    }

    @Override
    public Soil find(String nameOrFile, Path folder) {
        String name = nameOrFile.toLowerCase(Locale.ROOT);
        if (presets.names().contains(name)) {
            requireFine(presets.find(name, folder));
            return soilOf(shipped("presets/" + name)
                    .orElseThrow(() -> new InputException(
                            "No terrain is shipped for " + name + ". Measure it with: scree terrain " + name)));
        }
        Path path = folder.resolve(nameOrFile.replace("\0", ""));
        if (!Files.exists(path)) {
            throw new InputException("There is no terrain " + nameOrFile + ". "
                    + Suggestions.fix(nameOrFile, presets.names(), "Name a preset or a " + FILE) + ".");
        }
        return soilOf(JsonReader.read(Files.isDirectory(path) ? path.resolve(FILE) : path));
    }

    private static Soil soilOf(JsonValue json) {
        json.requireFormat(FORMAT);
        return new Soil(
                json.get("stiffnessNM3").positive(),
                json.get("friction").number(0, Double.MAX_VALUE),
                json.get("bulkDensityKgM3").number(0, Double.MAX_VALUE),
                json.get("gravityMps2").positive());
    }

    /** What {@code scree measure} gives for a built-in preset in PhysX: {@code reposeDeg} and {@code bulkDensityKgM3}. */
    static Optional<JsonValue> bulkOf(String name) {
        return shipped("bulk").orElseThrow().find(name);
    }

    private static Optional<JsonValue> shipped(String name) {
        try (InputStream bytes = Terrains.class.getResourceAsStream("shipped/" + name + ".json")) {
            return bytes == null
                    ? Optional.empty()
                    : Optional.of(JsonReader.parse(
                            new String(bytes.readAllBytes(), StandardCharsets.UTF_8), Path.of(name + ".json")));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static double medianSizeM(Preset preset) {
        if (preset.size() instanceof SizeLaw.LogNormal normal) {
            return normal.medianM();
        }
        return preset.size() instanceof SieveCurve curve
                ? curve.openingM(0.5)
                : ((SizeLaw.Width) preset.size()).widthM();
    }

    static void requireFine(Preset preset) {
        if (medianSizeM(preset) > COARSEST_M) {
            throw new InputException(
                    "The grains of " + preset.name() + " are " + Numbers.brief(1e3 * medianSizeM(preset))
                            + " mm wide, too large for a foot to feel them as one ground; the limit is "
                            + Numbers.brief(1e3 * COARSEST_M)
                            + " mm. Pour a bed with \"scree settle " + preset.name()
                            + " --bed 0.5x0.5\", and export it as loose grains or as a heightfield.");
        }
    }
}
