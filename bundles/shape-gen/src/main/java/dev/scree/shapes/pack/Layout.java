package dev.scree.shapes.pack;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.shapes.draw.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A cubic lattice above the ground, in whose cells grains cannot touch however they are turned and jittered. */
final class Layout {
    private static final double JITTER = 0.05;
    private static final double CLEARANCE = 1.02;
    private static final double GROUND_THICKNESS_M = 0.02;
    private static final double GROUND_MARGIN_M = 0.5;
    /** The ground's width over the lattice's, before the margin. */
    private static final double GROUND_SPREAD = 4;

    private static final Material GROUND = Material.builder()
            .staticFriction(0.6)
            .dynamicFriction(0.5)
            .restitution(0.1)
            .build();

    /** A grain this many times as wide as another weighs 8,000 times as much, and iterative solvers let it crush that one. */
    private static final double CRUSHING_WIDTHS = 20;

    private final Streams streams;
    private final int[] layerOf;
    private final boolean turned;
    private final int side;

    private final double pitchM;

    /** {@code radiusM} is the farthest that any grain reaches from its centre. */
    Layout(GrainRequest request, double[] diametersM, double radiusM) {
        int grains = diametersM.length;
        streams = new Streams(request.seed());
        turned = !request.fixed().contains(Aspect.ORIENTATION);
        side = (int) Math.ceil(StrictMath.cbrt(grains - 0.5));

        pitchM = CLEARANCE * 2 * radiusM / (1 - 2 * JITTER);
        layerOf = new int[grains];
        for (int column = 0; column < side * side; column++) {
            List<Integer> stack = IntStream.iterate(column, grain -> grain < grains, grain -> grain + side * side)
                    .boxed()
                    .collect(Collectors.toCollection(ArrayList::new));
            if (crushes(stack, diametersM)) {
                stack.sort(Comparator.comparingDouble(grain -> -diametersM[grain]));
            }
            IntStream.range(0, stack.size()).forEach(layer -> layerOf[stack.get(layer)] = layer);
        }
    }

    /** Whether a grain of a stack, which is listed from the bottom, would land on a far smaller one. */
    private static boolean crushes(List<Integer> stack, double[] diametersM) {
        double finestM = Double.POSITIVE_INFINITY;
        for (int grain : stack) {
            if (diametersM[grain] > CRUSHING_WIDTHS * finestM) {
                return true;
            }
            finestM = Math.min(finestM, diametersM[grain]);
        }
        return false;
    }

    Pose pose(int grain) {
        RandomGenerator random = streams.of("position", grain);
        int column = grain % side;
        int row = grain / side % side;
        int layer = layerOf[grain];
        double middle = (side - 1) / 2.0;
        Vec3 cell =
                new Vec3(column - middle + jitter(random), row - middle + jitter(random), layer + 1 + jitter(random));
        return new Pose(
                cell.times(pitchM), turned ? Streams.rotation(streams.of("orientation", grain)) : Quat.IDENTITY);
    }

    Body ground() {
        double half = GROUND_SPREAD * side * pitchM / 2 + GROUND_MARGIN_M;
        Shape slab = new Shape.Box(new Vec3(half, half, GROUND_THICKNESS_M / 2));
        return Body.builder("/World/Ground", Body.Motion.STATIC)
                .pose(Pose.at(0, 0, -GROUND_THICKNESS_M / 2))
                .collider(
                        Collider.builder("/World/Ground", slab).material(GROUND).build())
                .build();
    }

    private static double jitter(RandomGenerator random) {
        return Streams.between(random, -JITTER, JITTER);
    }
}
