package dev.scree.checks.conformance;

import dev.scree.api.check.Check;
import dev.scree.api.engine.Capability;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import java.util.List;
import java.util.stream.IntStream;

/** The same motion at any size, and the same bits on every run. */
final class SamenessCases {
    private SamenessCases() {}

    static List<ConformanceCase> all() {
        return List.of(
                ConformanceCase.single(
                        "scale", SamenessCases::scale, "a thrown body of 0.1 mm moves as one of 1 m does"),
                ConformanceCase.single(
                        "repeatability", SamenessCases::repeatability, "two runs of one scene end in the same state"));
    }

    private static Check.Builder scale(ConformanceBench bench) {
        Vec3 large = throwAndSlide(bench, 1);
        return ConformanceBench.error(
                throwAndSlide(bench, 1e-4).minus(large).length() / large.length(), 0.03, "relative");
    }

    /** Where a thrown body ends, in its own sizes. Under the same gravity, times and speeds go with the root of the size. */
    private static Vec3 throwAndSlide(ConformanceBench bench, double sizeM) {
        double root = Math.sqrt(sizeM);
        Shape shape = bench.has(Capability.BOX)
                ? new Shape.Box(new Vec3(0.5, 0.4, 0.2).times(sizeM))
                : new Shape.Sphere(sizeM / 2);
        Body body = PlainBodies.solid("/Thrown", shape, PlainBodies.friction(0.3))
                .pose(Pose.at(0, 0, sizeM))
                .linearVelocityMps(new Vec3(4 * root, 0, 0))
                .build();
        ConformanceBench scaled = bench.with(options -> options.frameSeconds(bench.frameSeconds() * root));
        return scaled.run(
                        ConformanceBench.sceneOf(body, PlainBodies.floor(PlainBodies.friction(0.3)))
                                .build(),
                        2 * root)
                .center(0)
                .times(1 / sizeM);
    }

    /** A tumbling heap magnifies any difference. */
    private static Check.Builder repeatability(ConformanceBench bench) {
        Shape shape = bench.has(Capability.BOX) ? PlainBodies.cube(0.1) : new Shape.Sphere(0.07);
        Scene.Builder heap = Scene.builder();
        for (int level = 1; level <= 8; level++) {
            Pose pose = new Pose(
                    new Vec3(0.03 * Math.sin(level), 0.03 * Math.cos(level), 0.2 * level),
                    Quat.about(new Vec3(1, level, 2), level));
            heap.body(PlainBodies.solid("/Body" + level, shape, Material.standard())
                    .pose(pose)
                    .build());
        }
        Scene scene = heap.body(PlainBodies.floor(Material.standard())).build();
        double[] first = bench.run(scene, 1).centersM();
        double[] second = bench.run(scene, 1).centersM();
        return ConformanceBench.error(
                IntStream.range(0, first.length)
                        .mapToDouble(index -> Math.abs(first[index] - second[index]))
                        .max()
                        .orElseThrow(),
                0,
                "m");
    }
}
