package dev.scree.checks.conformance;

import static dev.scree.checks.PlainBodies.GRAVITY_MPS2;

import dev.scree.api.check.Check;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Capability;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import java.util.List;

/** Gravity, momentum and inertia. Spheres and planes alone, so that every engine can run them. */
final class FreeMotionCases {
    private static final double RADIUS_M = 0.05;
    private static final Shape BALL = new Shape.Sphere(RADIUS_M);

    /** First-order integrators are off by one step in the 240 of a second. */
    private static final double ONE_STEP = 0.01;

    private static final double CONTACT_TOLERANCE = 0.03;

    private FreeMotionCases() {}

    static List<ConformanceCase> all() {
        return List.of(
                ConformanceCase.single("free-fall", FreeMotionCases::freeFall, "a body falls g t^2 / 2"),
                ConformanceCase.single(
                        "momentum", FreeMotionCases::momentum, "two balls that collide keep their total momentum"),
                ConformanceCase.single(
                        "inertia",
                        FreeMotionCases::hollowBallRolls,
                        "a hollow ball rolls downhill at 3/5 g sin(slope)"),
                ConformanceCase.single(
                        "precession",
                        FreeMotionCases::precession,
                        "a free top's axis circles its angular momentum at L / I"),
                ConformanceCase.single(
                        "rolling-resistance",
                        FreeMotionCases::rollingStops,
                        "a ball slows at 5/7 g x rolling length / radius"));
    }

    private static Check.Builder freeFall(ConformanceBench bench) {
        Scene scene = ConformanceBench.sceneOf(
                        PlainBodies.solid("/Ball", BALL, Material.standard()).build())
                .build();
        return ConformanceBench.relative(-bench.run(scene, 1).center(0).z(), GRAVITY_MPS2 / 2, ONE_STEP);
    }

    private static Check.Builder momentum(ConformanceBench bench) {
        Body light = PlainBodies.solid("/Light", BALL, Material.standard())
                .linearVelocityMps(Vec3.UNIT_X)
                .build();
        Body.Builder heavy = PlainBodies.solid("/Heavy", BALL, Material.standard())
                .pose(Pose.at(0.2, 0.04, 0))
                .mass(light.mass().orElseThrow().scaled(1, 3));
        BodyStates end = bench.run(
                ConformanceBench.sceneOf(light, heavy.build())
                        .gravityMps2(Vec3.ZERO)
                        .build(),
                0.5);
        Vec3 total = end.linearVelocity(0).plus(end.linearVelocity(1).times(3));
        // Balls that pass through each other keep their momentum too.
        boolean collided = end.linearVelocity(1).length() > 0.1;
        return ConformanceBench.error(collided ? total.minus(Vec3.UNIT_X).length() : 1, 1e-3, "relative");
    }

    private static Check.Builder hollowBallRolls(ConformanceBench bench) {
        double slope = Math.toRadians(15);
        double shell = 2.0 / 3 * RADIUS_M * RADIUS_M;
        Body ball = PlainBodies.solid("/Ball", BALL, PlainBodies.friction(1))
                .pose(Pose.at(0, 0, RADIUS_M))
                .mass(new MassProperties(1, Vec3.ZERO, new Vec3(shell, shell, shell), Quat.IDENTITY))
                .build();
        Vec3 tilted = new Vec3(Math.sin(slope), 0, -Math.cos(slope)).times(GRAVITY_MPS2);
        BodyStates end = bench.run(
                ConformanceBench.sceneOf(ball, PlainBodies.floor(PlainBodies.friction(1)))
                        .gravityMps2(tilted)
                        .build(),
                1);
        return ConformanceBench.relative(end.center(0).x(), 0.6 * tilted.x() / 2, CONTACT_TOLERANCE);
    }

    /** The top's centre of mass and principal axes are both off its frame, which is where adapters go wrong. */
    private static Check.Builder precession(ConformanceBench bench) {
        bench.require(Capability.HULL);
        Quat principal = Quat.about(new Vec3(1, 2, 3), 0.7);
        Vec3 moments = new Vec3(1e-3, 1e-3, 1.8e-3);
        Vec3 spin = new Vec3(1, 0, 2);
        Body top = PlainBodies.solid("/Top", BALL, Material.standard())
                .mass(new MassProperties(1, new Vec3(0.02, 0, 0.01), moments, principal))
                .angularVelocityRadps(principal.rotate(spin))
                .build();
        Scene scene = ConformanceBench.sceneOf(top).gravityMps2(Vec3.ZERO).build();
        BodyStates end = bench.run(scene, 1);
        Vec3 momentum = principal.rotate(new Vec3(moments.x() * spin.x(), 0, moments.z() * spin.z()));
        Vec3 expected = Quat.about(momentum, momentum.length() / moments.x()).rotate(principal.rotate(Vec3.UNIT_Z));
        double axisError = end.rotation(0)
                .times(principal)
                .rotate(Vec3.UNIT_Z)
                .minus(expected)
                .length();
        double drift = end.center(0).minus(top.centerOfMassM()).length() / RADIUS_M;
        return ConformanceBench.error(axisError + drift, CONTACT_TOLERANCE, "rad");
    }

    private static Check.Builder rollingStops(ConformanceBench bench) {
        double rollingM = 0.04 * RADIUS_M;
        Material rough =
                Material.builder().friction(0.8).rollingResistanceM(rollingM).build();
        Body ball = PlainBodies.solid("/Ball", BALL, rough)
                .pose(Pose.at(0, 0, RADIUS_M))
                .linearVelocityMps(new Vec3(0.5, 0, 0))
                .angularVelocityRadps(new Vec3(0, 0.5 / RADIUS_M, 0))
                .build();
        BodyStates end = bench.run(
                ConformanceBench.sceneOf(ball, PlainBodies.floor(PlainBodies.friction(0.8)))
                        .build(),
                1);
        return ConformanceBench.relative(
                0.5 - end.linearVelocity(0).x(), 5.0 / 7 * GRAVITY_MPS2 * rollingM / RADIUS_M, 0.1);
    }
}
