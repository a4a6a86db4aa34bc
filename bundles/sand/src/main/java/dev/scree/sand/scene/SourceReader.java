package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.sand.scene.Section.Dial;
import dev.scree.sand.wind.Up;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads where grains come from. */
record SourceReader(List<GrainMaterial> materials, Up up) {
    private static final double FASTEST_SPIN = 1e7;
    private static final Dial RATE =
            new Dial("rate", 0, 1e9, "The grains that it adds each second, as far as there is room.");

    static GrainSource sandbox(Section section, int kind) {
        return new GrainSource.Sandbox(
                kind, section.region(), section.json().get("num_sand_particles").count(0, SandScene.MOST_GRAINS));
    }

    GrainSource fill(Section section) {
        section.json().allowOnly("material", "min", "max", "shape", "count", "velocity", "fixed");
        GrainSource.Fill fill = new GrainSource.Fill(
                section.name(),
                kind(section),
                space(section),
                section.count("count", 1, SandScene.MOST_GRAINS, 0),
                section.velocity("velocity"),
                section.flag("fixed"));
        if (fill.count() == 0
                && new FccSites(fill.space(), materials.get(fill.kind()).sizes().largestRadius()).sites()
                        > SandScene.MOST_GRAINS) {
            throw section.json()
                    .refusal(
                            "its box holds more than the limit of " + SandScene.MOST_GRAINS + " grains",
                            "Make it smaller, or the grains larger");
        }
        return fill;
    }

    GrainSource emitter(Section section) {
        section.json().allowOnly("material", "min", "max", "shape", "count", "rate", "start", "velocity");
        return new GrainSource.Emitter(
                kind(section),
                space(section),
                section.json().get("count").count(1, SandScene.MOST_GRAINS),
                section.dial(RATE),
                section.number("start", 0, Section.LONGEST_SECONDS, 0),
                section.velocity("velocity"));
    }

    GrainSource single(Section section) {
        section.json().allowOnly("material", "position", "diameter", "velocity", "spin");
        int kind = kind(section);
        double diameter = section.number(
                "diameter",
                MaterialReader.SMALLEST_DIAMETER,
                MaterialReader.LARGEST_DIAMETER,
                2 * materials.get(kind).sizes().medianRadius());
        return new GrainSource.Single(
                kind,
                section.point("position"),
                diameter / 2,
                section.velocity("velocity"),
                section.has("spin") ? section.vector("spin", FASTEST_SPIN) : Vec3.ZERO);
    }

    private int kind(Section section) {
        List<String> names = materials.stream().map(GrainMaterial::name).toList();
        return names.indexOf(section.choice("material", names));
    }

    private Space space(Section section) {
        List<String> forms = Arrays.stream(Space.Form.values())
                .map(form -> form.name().toLowerCase(Locale.ROOT))
                .toList();
        return new Space(
                section.corners(),
                Space.Form.valueOf(section.choice("shape", forms).toUpperCase(Locale.ROOT)),
                up);
    }
}
