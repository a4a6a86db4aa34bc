package dev.scree.sand.scene;

import dev.scree.api.InputException;
import dev.scree.api.grain.Mineral;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.grain.SizeLaw;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Material;
import dev.scree.files.JsonValue;
import dev.scree.files.Numbers;
import dev.scree.files.SieveFile;
import dev.scree.sand.scene.Section.Dial;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a {@code material}, or what a {@code sandbox} says of its grains. */
final class MaterialReader {
    static final double SMALLEST_DIAMETER = 1e-6;
    static final double LARGEST_DIAMETER = 100;

    private static final Color SAND = new Color(0.62, 0.42, 0.2);
    private static final double QUARTZ_DENSITY = 2650;
    /** Far softer than rock, which allows a far longer step and changes a heap little. */
    private static final double SOFTENED_MODULUS = 1e7;

    private static final double USUAL_SIZE_RATIO = 4;
    private static final double NOTABLE_SHARE = 0.05;

    private static final Dial ALPHA = new Dial("alpha", 0, 3, "The power of the overlap in the damping force.");
    private static final Dial BETA = new Dial("beta", 1, 3, "The power of the overlap in the spring force.");
    private static final Dial K_D = new Dial("k_d", 0, 1e9, "Damping. With none, grains bounce for ever.");
    private static final Dial K_R =
            new Dial("k_r", 1e-6, 1e12, "Stiffness. With too little, grains pass through planes.");
    private static final Dial K_T =
            new Dial("k_t", 0, 1e12, "The friction spring in N/m. A stiffer one needs more substeps.");
    private static final Dial MASS = new Dial("mass", 1e-15, 1e6, "The mass of a grain in kg.");
    private static final Dial MU = new Dial("mu", 0, 10, "The friction between grains.");
    private static final Dial DENSITY = new Dial("density", 0.1, 1e5, "The density of a grain in kg/m3.");
    private static final Dial MODULUS =
            new Dial("youngs_modulus", 1e2, 1e13, "Stiffness in Pa. A hundred times more needs ten times the steps.");
    private static final Dial POISSON = new Dial("poisson_ratio", 0, 0.5, "Poisson's ratio.");
    private static final Dial RESTITUTION = new Dial("restitution", 0, 1, "Rebound speed over impact speed, when dry.");
    private static final Dial FRICTION = new Dial("friction", 0, 10, "The friction between grains, when dry.");
    private static final Dial ROLLING = new Dial(
            "rolling_resistance",
            0,
            2,
            "The torque against rolling, over R* times the normal force. It steepens heaps.");

    private final Path folder;
    private final @Nullable PresetCatalog presets;
    private final List<String> notes;

    MaterialReader(Path folder, @Nullable PresetCatalog presets, List<String> notes) {
        this.folder = folder;
        this.presets = presets;
        this.notes = notes;
    }

    static GrainMaterial sandbox(Section section) {
        section.json()
                .allowOnly(
                        "alpha",
                        "beta",
                        "k_d",
                        "k_r",
                        "k_t",
                        "mass",
                        "mu",
                        "sand_radius",
                        "num_sand_particles",
                        "top_left",
                        "bottom_right",
                        "min",
                        "max",
                        "color");
        ContactStiffness law = new ContactStiffness.Power(
                section.dial(ALPHA), section.dial(BETA), section.dial(K_D), section.dial(K_R), section.dial(K_T));
        double radius = section.json().get("sand_radius").number(SMALLEST_DIAMETER / 2, LARGEST_DIAMETER / 2);
        double density = section.dial(MASS) / (4.0 / 3 * Math.PI * radius * radius * radius);
        return new GrainMaterial(
                section.name(),
                RadiusClasses.uniform(2 * radius, 2 * radius),
                density,
                law,
                section.dial(MU),
                0,
                null,
                color(section, SAND));
    }

    GrainMaterial material(Section section) {
        section.json()
                .allowOnly(
                        "preset",
                        "sieve",
                        "diameter",
                        "size_scale",
                        "size_ratio",
                        "density",
                        "youngs_modulus",
                        "poisson_ratio",
                        "restitution",
                        "friction",
                        "rolling_resistance",
                        "moisture",
                        "color");
        Optional<Preset> preset = section.json().find("preset").map(this::preset);
        RadiusClasses sizes = sizes(section, preset);
        Material surface = preset.map(Preset::material)
                .orElseGet(() -> Material.builder().restitution(0.5).build());
        Moisture moisture = moisture(section, preset);
        ContactStiffness elasticity = new ContactStiffness.Hertz(
                section.dial(MODULUS, SOFTENED_MODULUS),
                section.dial(POISSON, 0.3),
                moisture.restitutionFactor() * section.dial(RESTITUTION, surface.restitution()));
        // Two equal grains have an R* of half their radius.
        double rolling = preset.map(known -> 2
                        * surface.rollingResistanceM()
                        / RadiusClasses.of(known.size(), 1, 1).medianRadius())
                .orElse(0.0);
        return new GrainMaterial(
                section.name(),
                sizes,
                section.dial(DENSITY, preset.map(Preset::densityKgM3).orElse(QUARTZ_DENSITY)),
                elasticity,
                moisture.frictionFactor() * section.dial(FRICTION, surface.dynamicFriction()),
                section.dial(ROLLING, Math.min(rolling, ROLLING.maximum())),
                Bridges.of(moisture),
                color(section, preset.map(MaterialReader::commonestColor).orElse(SAND))
                        .times(moisture.albedoFactor()));
    }

    private Preset preset(JsonValue name) {
        if (presets == null) {
            throw name.refusal("no presets are installed", "Install the shape-gen bundle, or give a diameter");
        }
        String text = name.text();
        try {
            return presets.find(text, folder);
        } catch (InputException unknown) {
            throw name.refusal("the preset cannot be used", String.valueOf(unknown.getMessage()));
        }
    }

    private static Moisture moisture(Section section, Optional<Preset> preset) {
        List<String> states = Arrays.stream(Moisture.values()).map(Moisture::id).toList();
        Moisture moisture = Moisture.valueOf(section.choiceDial(
                        "moisture", states, "How wet the grains are. Water bridges hold damp and wet ones together.")
                .toUpperCase(Locale.ROOT));
        Optional<String> reason = preset.flatMap(Preset::alwaysDry);
        if (moisture != Moisture.DRY && reason.isPresent()) {
            throw section.json().refusal("its preset is always dry (" + reason.get() + ")", "Set moisture to dry");
        }
        return moisture;
    }

    private RadiusClasses sizes(Section section, Optional<Preset> preset) {
        if (section.has("diameter")) {
            return givenSizes(section);
        }
        SizeLaw law = section.json()
                .find("sieve")
                .<SizeLaw>map(name -> sieve(name, preset))
                .or(() -> {
                    preset.flatMap(Preset::sizeNote).ifPresent(notes::add);
                    return preset.map(Preset::size);
                })
                .orElseThrow(() -> section.json()
                        .refusal("it gives no grain size", "Add the key \"diameter\", \"preset\" or \"sieve\""));
        RadiusClasses sizes = RadiusClasses.of(
                law,
                section.number("size_scale", 1e-3, 1e3, 1),
                section.number("size_ratio", 1, 100, USUAL_SIZE_RATIO));
        if (sizes.leftOut() > NOTABLE_SHARE) {
            notes.add(section.name() + " keeps diameters from " + Numbers.brief(2e3 * sizes.smallestRadius()) + " to "
                    + Numbers.brief(2e3 * sizes.largestRadius()) + " mm, which leaves out "
                    + Math.round(100 * sizes.leftOut())
                    + " % of its sizes. A larger size_ratio keeps more, and runs slower.");
        }
        return sizes;
    }

    private SizeLaw sieve(JsonValue name, Optional<Preset> preset) {
        try {
            SieveFile.Sizes sizes = SieveFile.read(folder.resolve(name.text()), preset.map(Preset::size));
            sizes.note().ifPresent(notes::add);
            return sizes.curve();
        } catch (InvalidPathException invalid) {
            throw name.refusal("it is not a path on this system", "Name a CSV file");
        }
    }

    private static RadiusClasses givenSizes(Section section) {
        JsonValue diameter = section.json().get("diameter");
        for (String other : List.of("sieve", "size_scale", "size_ratio")) {
            if (section.has(other)) {
                throw diameter.refusal("\"" + other + "\" sets the size too", "Keep one of them");
            }
        }
        double[] ends = (diameter.isList() ? diameter.items() : List.of(diameter, diameter))
                .stream()
                        .mapToDouble(end -> end.number(SMALLEST_DIAMETER, LARGEST_DIAMETER))
                        .sorted()
                        .toArray();
        if (ends.length != 2) {
            throw diameter.refusal(
                    "it has " + ends.length + " numbers", "Write one diameter, or the smallest and the largest");
        }
        return RadiusClasses.uniform(ends[0], ends[1]);
    }

    private static Color commonestColor(Preset preset) {
        return Collections.max(preset.minerals(), Comparator.comparingDouble(Mineral::share))
                .color();
    }

    private static Color color(Section section, Color fallback) {
        return section.json()
                .find("color")
                .map(value -> {
                    value.items().forEach(channel -> channel.number(0, 1));
                    Vec3 channels = value.vector();
                    return new Color(channels.x(), channels.y(), channels.z());
                })
                .orElse(fallback);
    }
}
