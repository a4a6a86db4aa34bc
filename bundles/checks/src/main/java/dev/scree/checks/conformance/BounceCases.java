package dev.scree.checks.conformance;

import dev.scree.api.engine.Capability;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.WorstValue;
import dev.scree.files.Numbers;
import java.util.List;

/** A ball's rebound from the floor, from 0.1 to 0.85 and through each combine mode. */
final class BounceCases {
    private static final double RADIUS_M = 0.05;
    private static final double DROP_M = 0.5;
    private static final double TOLERANCE = 0.05;

    private BounceCases() {}

    static List<ConformanceCase> all() {
        return List.of(
                bounce(CombineMode.AVERAGE, 0.2, 0),
                bounce(CombineMode.MIN, 0.9, 0.3),
                bounce(CombineMode.MULTIPLY, 0.625, 0.8),
                bounce(CombineMode.MAX, 0.1, 0.7),
                bounce(CombineMode.AVERAGE, 0.8, 0.9));
    }

    private static ConformanceCase bounce(CombineMode mode, double ofBall, double ofFloor) {
        double expected = mode.combine(ofBall, ofFloor);
        return ConformanceCase.single(
                "restitution-" + Numbers.brief(expected),
                bench -> ConformanceBench.error(
                        Math.abs(rebound(bench, mode, ofBall, ofFloor) - expected), TOLERANCE, ""),
                "a ball rebounds to e^2 of its drop");
    }

    /** Measured by the height of the first rebound, which does not depend on when a frame falls. */
    private static double rebound(ConformanceBench bench, CombineMode mode, double ofBall, double ofFloor) {
        bench.require(Capability.RESTITUTION);
        Body ball = PlainBodies.solid(
                        "/Ball",
                        new Shape.Sphere(RADIUS_M),
                        Material.builder()
                                .restitution(ofBall)
                                .restitutionCombine(mode)
                                .build())
                .pose(Pose.at(0, 0, RADIUS_M + DROP_M))
                .build();
        Scene scene = ConformanceBench.sceneOf(
                        ball,
                        PlainBodies.floor(
                                Material.builder().restitution(ofFloor).build()))
                .build();
        WorstValue apex = new WorstValue();
        bench.watch(scene, 2.1 * Math.sqrt(2 * DROP_M / PlainBodies.GRAVITY_MPS2), states -> {
            if (states.linearVelocity(0).z() > 0) {
                apex.offer(states.center(0).z() - RADIUS_M, "", 0);
            }
        });
        return Math.sqrt(apex.value() / DROP_M);
    }
}
