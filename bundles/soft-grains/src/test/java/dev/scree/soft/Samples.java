package dev.scree.soft;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyMaker;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.Packer;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftMaterial;
import dev.scree.api.soft.SoftSimulator;
import dev.scree.soft.body.AsperityBodies;
import dev.scree.soft.body.RandomPacker;
import dev.scree.soft.solver.PackingSimulator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Small packings, and the services that make them. */
public final class Samples {
    public static final BodyMaker MAKER = new AsperityBodies();
    public static final SoftSimulator SIMULATOR = new PackingSimulator();
    public static final Packer PACKER = new RandomPacker(SIMULATOR);

    private Samples() {}

    public static SoftMaterial.Builder elastic() {
        return SoftMaterial.builder().measure(1).content(1).bending(0.1).edge(0.3);
    }

    public static BodyRecipe.Builder recipe(int dimensions, int asperities) {
        return BodyRecipe.builder(dimensions, 0.5)
                .asperities(asperities)
                .asperityRadiusM(0.15)
                .layout(BodyRecipe.Layout.FIBONACCI);
    }

    public static SoftBody body(BodyRecipe.Builder recipe, SoftMaterial.Builder material) {
        BodyShape shape = MAKER.shape(recipe.build());
        return new SoftBody(shape, MAKER.mesh(shape, BodyMaker.FAN), material.build());
    }

    /** Twelve uneven bodies of two stiffnesses, pressed into each other, dented and moving. */
    public static Packing crowd(int dimensions, SoftMaterial.Builder material, boolean periodic, boolean rigid)
            throws InterruptedException {
        BodyRecipe.Builder recipe =
                recipe(dimensions, 10).core(BodyRecipe.Core.SOLID).aspect(new Vec3(1, 0.8, 0.9));
        List<SoftBody> bodies = new ArrayList<>(Collections.nCopies(6, body(recipe, material)));
        bodies.addAll(Collections.nCopies(6, body(recipe.sizes(BodyRecipe.Sizes.UNIFORM), material)));
        Packing placed = PACKER.scatter(bodies, 1.1, periodic, 5);
        SplittableRandom random = new SplittableRandom(3);
        double[] positions = placed.positionsM();
        double[] velocities = new double[positions.length];
        for (int index = 0; index < positions.length; index++) {
            if (index % 3 < dimensions) {
                positions[index] += rigid ? 0 : 0.02 * random.nextGaussian();
                velocities[index] = 0.2 * random.nextGaussian();
            }
        }
        return Packing.builder(bodies, placed.box(), positions)
                .velocitiesMps(velocities)
                .rotations(placed.rotations())
                .rigid(rigid)
                .build();
    }
}
