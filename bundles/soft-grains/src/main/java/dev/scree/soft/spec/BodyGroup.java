package dev.scree.soft.spec;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyMaker;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftMaterial;
import dev.scree.files.JsonValue;
import java.util.Set;

/**
 * An entry of {@code bodies}.
 *
 * @param shapes how many different bodies its {@code count} share
 */
record BodyGroup(SpecObject keys, int count, int shapes, int struts, BodyRecipe.Builder recipe, SoftMaterial material) {
    static final int MOST_NODES = 1_000_000;
    private static final int MOST_SHAPES = 1000;
    private static final double MOST_ASPECT = 100;

    static BodyGroup read(JsonValue json, int dimensions) {
        SpecObject keys = SpecObject.of(
                json,
                "count",
                "radius",
                "mass",
                "asperities",
                "asperityRadius",
                "layout",
                "grain",
                "aspect",
                "sizes",
                "core",
                "struts",
                "shapes",
                "material");
        int count = keys.count("count", 1, MOST_NODES, 1);
        BodyRecipe.Builder recipe =
                BodyRecipe.builder(dimensions, keys.positive("radius")).massKg(keys.positive("mass", 1));
        int asperities = keys.count("asperities", 0, BodyRecipe.MAX_ASPERITIES, 0);
        if (asperities == 0) {
            keys.forbid(
                    "a body with no \"asperities\" has no use for it",
                    "asperityRadius",
                    "layout",
                    "grain",
                    "aspect",
                    "sizes",
                    "core",
                    "struts",
                    "shapes");
        } else {
            readAsperities(keys, dimensions, recipe.asperities(asperities));
        }
        return new BodyGroup(
                keys,
                count,
                keys.count("shapes", 1, Math.min(count, MOST_SHAPES), 1),
                keys.count("struts", 1, BodyRecipe.MAX_ASPERITIES, BodyMaker.FAN),
                recipe,
                keys.section("material", "young", "em", "ec", "eb", "el", "gamma", "plasticity", "tau")
                        .map(BodyGroup::material)
                        .orElseGet(() -> SoftMaterial.builder().build()));
    }

    private static void readAsperities(SpecObject keys, int dimensions, BodyRecipe.Builder recipe) {
        recipe.asperityRadiusM(keys.positive("asperityRadius"))
                .layout(keys.choice("layout", BodyRecipe.Layout.THOMSON))
                .sizes(keys.choice("sizes", BodyRecipe.Sizes.CONSTANT))
                .core(keys.choice("core", BodyRecipe.Core.HOLLOW));
        if (keys.has("aspect")) {
            keys.parts("aspect", dimensions).forEach(ratio -> ratio.number(1 / MOST_ASPECT, MOST_ASPECT));
            Vec3 ratios = keys.vector("aspect", dimensions);
            recipe.aspect(dimensions == 3 ? ratios : ratios.plus(Vec3.UNIT_Z));
        }
        if (keys.has("grain")) {
            keys.forbid("the grain decides where the asperities lie", "layout");
        }
    }

    private static SoftMaterial material(SpecObject keys) {
        SoftMaterial.Plasticity plasticity = keys.choice("plasticity", SoftMaterial.Plasticity.NONE);
        SoftMaterial.Builder material = SoftMaterial.builder()
                .young(keys.atLeastZero("young", 1))
                .measure(keys.atLeastZero("em", 0))
                .content(keys.atLeastZero("ec", 0))
                .bending(keys.atLeastZero("eb", 0))
                .edge(keys.atLeastZero("el", 0))
                .tension(keys.atLeastZero("gamma", 0))
                .plasticity(plasticity);
        if (plasticity == SoftMaterial.Plasticity.NONE) {
            keys.forbid("a material with no \"plasticity\" has no use for it", "tau");
            return material.build();
        }
        return material.relaxationSeconds(keys.positive("tau")).build();
    }

    /** Refuses a deformable body with nodes that would drift away. */
    void requireHeldTogether(SoftBody body) {
        int nodes = body.shape().nodes().size();
        if (nodes == 1 || material.edge() > 0) {
            return;
        }
        if (material.measure() + material.content() + material.bending() == 0) {
            throw keys.json()
                    .refusal(
                            "nothing holds these bodies together",
                            "Give them a \"material\" with em, ec, eb or el, or set \"rigid\" to true");
        }
        if (Set.copyOf(body.mesh().elements()).size() < nodes) {
            throw keys.json()
                    .refusal(
                            "nothing holds the nodes inside these bodies, such as a solid core",
                            "Give their \"material\" an el, which is the stiffness of the struts");
        }
    }
}
