package dev.scree.checks.conformance;

import dev.scree.api.check.Check;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.files.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Cubes that start at rest on a slope, side by side, 1 mm clear of it. */
public record Ramp(double slopeDeg, double lengthM, Material surface, List<Material> cubes) {
    private static final double CUBE_SIDE_M = 0.08;
    private static final double HALF_THICKNESS_M = 0.03;
    private static final double GAP_M = 0.001;
    private static final double SPACING_M = 0.3;

    /** Cubes start this far below the ramp's upper end. */
    private static final double START_M = 0.4;

    /** Closing the gap moves a cube that sticks by under a millimetre. */
    private static final double STICKS_WITHIN_M = 0.005;

    private static final double DISTANCE_TOLERANCE = 0.03;

    /** One check for each cube, that it sticks or slides as {@code contacts}, its materials against the ramp, say. */
    public List<Check> check(
            ConformanceBench bench, double seconds, List<Material> contacts, IntFunction<String> names) {
        Scene scene = scene();
        BodyStates start = new BodyStates(scene);
        BodyStates end = bench.run(scene, seconds);
        double slope = Math.toRadians(slopeDeg);
        List<Check> checks = new ArrayList<>();
        for (int cube = 0; cube < cubes.size(); cube++) {
            double travel = end.center(cube).minus(start.center(cube)).dot(tilt().rotate(Vec3.UNIT_X));
            Material contact = contacts.get(cube);
            boolean holds = contact.staticFriction() > Math.tan(slope);
            double expected = PlainBodies.GRAVITY_MPS2
                    * (Math.sin(slope) - contact.dynamicFriction() * Math.cos(slope))
                    * seconds
                    * seconds
                    / 2;
            Check.Builder check = holds
                    ? ConformanceBench.error(Math.abs(travel), STICKS_WITHIN_M, "m, holds")
                    : ConformanceBench.relative(travel, expected, DISTANCE_TOLERANCE)
                            .unit("relative, slides");
            checks.add(ConformanceBench.judged(
                    check.name(names.apply(cube)),
                    "the cube should " + (holds ? "hold" : "slide " + Numbers.brief(expected) + " m")
                            + ", and it moved " + Numbers.brief(travel) + " m"));
        }
        return checks;
    }

    private Quat tilt() {
        return Quat.about(Vec3.UNIT_Y, Math.toRadians(slopeDeg));
    }

    private Scene scene() {
        Pose ramp = new Pose(new Vec3(0, 0, 0.4), tilt());
        Scene.Builder scene = Scene.builder();
        for (int cube = 0; cube < cubes.size(); cube++) {
            Pose onRamp = Pose.at(
                    START_M - lengthM / 2,
                    SPACING_M * (cube - (cubes.size() - 1) / 2.0),
                    HALF_THICKNESS_M + GAP_M + CUBE_SIDE_M / 2);
            scene.body(PlainBodies.solid("/Cube" + cube, PlainBodies.cube(CUBE_SIDE_M), cubes.get(cube))
                    .pose(ramp.times(onRamp))
                    .build());
        }
        Shape slab = new Shape.Box(new Vec3(lengthM / 2, SPACING_M * cubes.size() / 2, HALF_THICKNESS_M));
        return scene.body(PlainBodies.fixed("/Ramp", slab, ramp, surface)).build();
    }
}
