package dev.scree.checks.conformance;

import static dev.scree.checks.PlainBodies.GRAVITY_MPS2;

import dev.scree.api.check.Check;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The four joints, and their limits. A ball hangs from the world's origin, whose X axis is the joint's. */
final class JointCases {
    private static final double RADIUS_M = 0.05;
    private static final double ARM_M = 0.5;
    private static final double SWING_RAD = Math.toRadians(10);
    private static final double LIMIT_RAD = Math.toRadians(30);
    private static final double TOLERANCE = 0.03;

    private JointCases() {}

    static List<ConformanceCase> all() {
        return List.of(
                ConformanceCase.single(
                        "pendulum",
                        bench -> period(bench, Joint.Type.REVOLUTE),
                        "a hinged pendulum swings in 2 pi sqrt(I / m g l)"),
                ConformanceCase.single(
                        "spherical-pendulum",
                        bench -> period(bench, Joint.Type.SPHERICAL),
                        "a pendulum on a ball joint swings in 2 pi sqrt(I / m g l)"),
                ConformanceCase.single("revolute-limit", JointCases::hingeStops, "an arm falls to its lower limit"),
                ConformanceCase.single(
                        "spherical-limit", JointCases::coneStops, "an arm falls to the edge of its cone"),
                ConformanceCase.single(
                        "prismatic-limit", JointCases::sliderStops, "a slider runs down to its upper limit"),
                ConformanceCase.single("fixed-joint", JointCases::welded, "two welded balls move as one"));
    }

    private static Body ballAt(Vec3 position) {
        return PlainBodies.solid("/Ball", new Shape.Sphere(RADIUS_M), Material.standard())
                .pose(new Pose(position, Quat.IDENTITY))
                .build();
    }

    private static Joint.Builder toOrigin(Joint.Type type, Body ball) {
        return Joint.builder("/Joint", type, Joint.WORLD, 0).frameB(ball.pose().inverse());
    }

    private static Check.Builder period(ConformanceBench bench, Joint.Type type) {
        Body ball = ballAt(new Vec3(0, Math.sin(SWING_RAD), -Math.cos(SWING_RAD)).times(ARM_M));
        double small = 2 * Math.PI * Math.sqrt((ARM_M * ARM_M + 0.4 * RADIUS_M * RADIUS_M) / (GRAVITY_MPS2 * ARM_M));
        List<Double> sideways = new ArrayList<>();
        bench.watch(
                ConformanceBench.sceneOf(ball)
                        .joint(toOrigin(type, ball).build())
                        .build(),
                2 * small,
                states -> sideways.add(states.center(0).y()));
        double[] crossings = IntStream.range(1, sideways.size())
                .filter(frame -> sideways.get(frame - 1) > 0 && sideways.get(frame) <= 0)
                .mapToDouble(frame -> frame + sideways.get(frame) / (sideways.get(frame - 1) - sideways.get(frame)))
                .toArray();
        double measured = crossings.length < 2 ? 0 : (crossings[1] - crossings[0]) * bench.frameSeconds();
        return ConformanceBench.relative(measured, small * (1 + SWING_RAD * SWING_RAD / 16), 0.01);
    }

    /** The limits differ in size, so that a flipped sign shows. */
    private static Check.Builder hingeStops(ConformanceBench bench) {
        Body ball = ballAt(new Vec3(0, ARM_M, 0));
        return endsAt(
                bench,
                ball,
                toOrigin(Joint.Type.REVOLUTE, ball).lowerLimit(-LIMIT_RAD).upperLimit(2 * LIMIT_RAD),
                new Vec3(0, Math.cos(LIMIT_RAD), -Math.sin(LIMIT_RAD)).times(ARM_M));
    }

    private static Check.Builder coneStops(ConformanceBench bench) {
        Body ball = ballAt(new Vec3(ARM_M, 0, 0));
        return endsAt(
                bench,
                ball,
                toOrigin(Joint.Type.SPHERICAL, ball).swingLimitYRad(LIMIT_RAD).swingLimitZRad(LIMIT_RAD),
                new Vec3(Math.cos(LIMIT_RAD), 0, -Math.sin(LIMIT_RAD)).times(ARM_M));
    }

    private static Check.Builder sliderStops(ConformanceBench bench) {
        Pose downhill = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Y, LIMIT_RAD));
        Joint.Builder slider = Joint.builder("/Joint", Joint.Type.PRISMATIC, Joint.WORLD, 0)
                .frameA(downhill)
                .frameB(downhill)
                .lowerLimit(-ARM_M / 2)
                .upperLimit(ARM_M);
        return endsAt(bench, ballAt(Vec3.ZERO), slider, downhill.transform(new Vec3(ARM_M, 0, 0)));
    }

    private static Check.Builder endsAt(ConformanceBench bench, Body ball, Joint.Builder joint, Vec3 expected) {
        BodyStates end =
                bench.run(ConformanceBench.sceneOf(ball).joint(joint.build()).build(), 2);
        return ConformanceBench.error(end.center(0).minus(expected).length() / ARM_M, TOLERANCE, "x arm");
    }

    /** One ball lands on the floor, and the other must stay in the air above it. */
    private static Check.Builder welded(ConformanceBench bench) {
        Vec3 apart = new Vec3(0, 0, 3 * RADIUS_M);
        Body lower = ballAt(apart);
        Body upper = ballAt(apart.times(2)).toBuilder().path("/Upper").build();
        Joint weld = Joint.builder("/Joint", Joint.Type.FIXED, 0, 1)
                .frameA(new Pose(apart, Quat.IDENTITY))
                .build();
        BodyStates end = bench.run(
                ConformanceBench.sceneOf(lower, upper, PlainBodies.floor(Material.standard()))
                        .joint(weld)
                        .build(),
                0.5);
        return ConformanceBench.error(
                end.center(1).minus(end.pose(0, lower).transform(apart)).length() / apart.length(), TOLERANCE, "x arm");
    }
}
