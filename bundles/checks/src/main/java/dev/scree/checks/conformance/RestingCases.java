package dev.scree.checks.conformance;

import dev.scree.api.check.Check;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import java.util.List;

/** Where things come to rest: every kind of collider, a stack, a cup, a rising platform, and a filtered pair. */
final class RestingCases {
    private static final double SIZE_M = 0.1;
    private static final double HALF_M = SIZE_M / 2;
    private static final double TOLERANCE = 0.03;
    private static final String PER_SIZE = "x size";
    private static final Material PLAIN = Material.standard();

    private RestingCases() {}

    static List<ConformanceCase> all() {
        double[] pyramid = {-HALF_M, -HALF_M, 0, HALF_M, -HALF_M, 0, HALF_M, HALF_M, 0, -HALF_M, HALF_M, 0, 0, 0, SIZE_M
        };
        return List.of(
                rests("sphere", new Shape.Sphere(HALF_M), Quat.IDENTITY, HALF_M),
                rests("box", new Shape.Box(new Vec3(SIZE_M, HALF_M, HALF_M / 2)), Quat.IDENTITY, HALF_M / 2),
                rests("capsule", new Shape.Capsule(HALF_M, SIZE_M), Quat.about(Vec3.UNIT_X, Math.PI / 2), HALF_M),
                rests("cylinder", new Shape.Cylinder(SIZE_M, HALF_M), Quat.IDENTITY, HALF_M),
                rests("cone", new Shape.Cone(SIZE_M, HALF_M), Quat.IDENTITY, HALF_M),
                rests("hull", new Shape.Hull(pyramid), Quat.IDENTITY, 0),
                ConformanceCase.single("rest-compound", RestingCases::table, "a table stands on its legs"),
                ConformanceCase.single("stack", RestingCases::stack, "five stacked cubes stay where they are"),
                ConformanceCase.single(
                        "cup-static", bench -> ballInCup(bench, false), "a ball rests on the bottom of a fixed cup"),
                ConformanceCase.single(
                        "cup-moving", bench -> ballInCup(bench, true), "a ball rests on the bottom of a free cup"),
                ConformanceCase.single(
                        "kinematic", RestingCases::lift, "a platform keeps its speed and lifts its load"),
                ConformanceCase.single(
                        "filtered-pair", RestingCases::filtered, "a ball falls through the one it is filtered from"));
    }

    private static ConformanceCase rests(String name, Shape shape, Quat rotation, double heightM) {
        Body body = PlainBodies.solid("/" + name, shape, PLAIN)
                .pose(new Pose(new Vec3(0, 0, heightM + HALF_M), rotation))
                .build();
        return ConformanceCase.single(
                "rest-" + name, bench -> heightError(bench, body, heightM), "a " + name + " rests on its surface");
    }

    private static Check.Builder heightError(ConformanceBench bench, Body body, double heightM) {
        BodyStates end = bench.run(
                ConformanceBench.sceneOf(body, PlainBodies.floor(PLAIN)).build(), 1);
        return ConformanceBench.error(
                Math.abs(end.pose(0, body).position().z() - heightM) / SIZE_M, TOLERANCE, PER_SIZE);
    }

    private static Check.Builder table(ConformanceBench bench) {
        Body.Builder table = PlainBodies.solid("/Table", new Shape.Box(new Vec3(SIZE_M, SIZE_M, SIZE_M / 10)), PLAIN)
                .pose(Pose.at(0, 0, 1.5 * SIZE_M));
        for (int leg = 0; leg < 4; leg++) {
            Pose corner = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Z, leg * Math.PI / 2))
                    .times(new Pose(
                            new Vec3(0.8 * SIZE_M, 0.8 * SIZE_M, -HALF_M), Quat.about(Vec3.UNIT_Y, Math.PI / 2)));
            table.collider(
                    Collider.builder("/Table/Leg" + leg, new Shape.Box(new Vec3(HALF_M, SIZE_M / 10, SIZE_M / 10)))
                            .pose(corner)
                            .build());
        }
        return heightError(bench, table.build(), SIZE_M);
    }

    private static Check.Builder stack(ConformanceBench bench) {
        int cubes = 5;
        Scene.Builder scene = Scene.builder();
        for (int level = 0; level < cubes; level++) {
            scene.body(PlainBodies.solid("/Cube" + level, PlainBodies.cube(SIZE_M), PLAIN)
                    .pose(Pose.at(0, 0, HALF_M + level * SIZE_M))
                    .build());
        }
        BodyStates end = bench.run(scene.body(PlainBodies.floor(PLAIN)).build(), 3);
        return ConformanceBench.error(
                end.center(cubes - 1)
                                .minus(new Vec3(0, 0, cubes * SIZE_M - HALF_M))
                                .length()
                        / SIZE_M,
                TOLERANCE,
                PER_SIZE);
    }

    /** An engine that took the cup's hull would leave the ball on the rim, most of a size too high. */
    private static Check.Builder ballInCup(ConformanceBench bench, boolean moving) {
        double wallM = 0.15 * SIZE_M;
        double radiusM = 0.2 * SIZE_M;
        Shape cup = new Shape.Mesh(CupMesh.of(0.6 * SIZE_M, SIZE_M, wallM));
        Body ball = PlainBodies.solid("/Ball", new Shape.Sphere(radiusM), PLAIN)
                .pose(Pose.at(0, 0, 1.5 * SIZE_M))
                .build();
        Body vessel = moving
                ? PlainBodies.solid("/Cup", cup, PLAIN).build()
                : PlainBodies.fixed("/Cup", cup, Pose.IDENTITY, PLAIN);
        BodyStates end = bench.run(
                ConformanceBench.sceneOf(ball, vessel, PlainBodies.floor(PLAIN)).build(), 1);
        // Convex pieces are cut on a voxel grid, and may stand a little proud of the surface.
        return ConformanceBench.error(Math.abs(end.center(0).z() - wallM - radiusM) / SIZE_M, 0.1, PER_SIZE);
    }

    private static Check.Builder lift(ConformanceBench bench) {
        double speed = 0.2;
        Body load = PlainBodies.solid("/Load", PlainBodies.cube(SIZE_M), PLAIN)
                .pose(Pose.at(0, 0, SIZE_M))
                .build();
        Body platform = PlainBodies.solid("/Platform", new Shape.Box(new Vec3(SIZE_M, SIZE_M, HALF_M)), PLAIN)
                .motion(Body.Motion.KINEMATIC)
                .linearVelocityMps(new Vec3(0, 0, speed))
                .build();
        BodyStates end = bench.run(ConformanceBench.sceneOf(load, platform).build(), 1);
        return ConformanceBench.error(
                (Math.abs(end.center(0).z() - SIZE_M - speed)
                                + Math.abs(end.center(1).z() - speed))
                        / SIZE_M,
                TOLERANCE,
                PER_SIZE);
    }

    private static Check.Builder filtered(ConformanceBench bench) {
        Body.Builder ball =
                PlainBodies.solid("/Lower", new Shape.Sphere(HALF_M), PLAIN).pose(Pose.at(0, 0, HALF_M));
        Scene scene = ConformanceBench.sceneOf(
                        ball.build(),
                        ball.path("/Upper").pose(Pose.at(0, 0, 2 * SIZE_M)).build(),
                        PlainBodies.floor(PLAIN))
                .filteredPair(new BodyPair(0, 1))
                .build();
        return ConformanceBench.error(
                bench.run(scene, 1).center(1).minus(new Vec3(0, 0, HALF_M)).length() / SIZE_M, TOLERANCE, PER_SIZE);
    }
}
