package dev.scree.checks.soft;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.TetMesh;
import dev.scree.checks.Props;
import dev.scree.checks.Run;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.PrincipalExtents;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A deformable body on its flattest side above a floor. Foam is too light to squash under its own weight, so gravity is
 * raised until the fall holds the energy of the wanted strain.
 *
 * @param sizeM the side of a cube of the body's volume, and the height of the fall
 */
record SoftRig(DeformableBody body, double sizeM, double gravityMps2) {
    /** In the time that sound takes to cross the body. An impact lasts about four of those. */
    private static final double FRAME = 0.3;

    /** In the time of the fall. */
    private static final double LONGEST = 12;

    private static final double MOST_FRAMES = 3000;

    static SoftRig of(DeformableBody source, double strain) {
        double sizeM = Math.cbrt(source.mesh().volume());
        double speedMps = strain * source.waveSpeedMps();
        return new SoftRig(
                source.toBuilder().mesh(laidFlat(source.mesh(), sizeM)).build(),
                sizeM,
                Math.max(Props.GRAVITY_MPS2, speedMps * speedMps / (2 * sizeM)));
    }

    private static TetMesh laidFlat(TetMesh mesh, double heightM) {
        Eigen axes = PrincipalExtents.axes(mesh.nodes());
        List<Vec3> longestFirst = Stream.of(0, 1, 2)
                .sorted(Comparator.comparingDouble(axis -> -axes.values().get(axis)))
                .map(axes::vector)
                .toList();
        Vec3 x = longestFirst.get(0);
        Vec3 y = longestFirst.get(1);
        TetMesh turned = mesh.moved(node -> new Vec3(node.dot(x), node.dot(y), node.dot(x.cross(y))));
        List<Vec3> nodes =
                IntStream.range(0, turned.nodeCount()).mapToObj(turned::node).toList();
        Vec3 middle = nodes.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / nodes.size());
        double lowest = nodes.stream().mapToDouble(Vec3::z).min().orElseThrow();
        return turned.moved(node -> node.minus(new Vec3(middle.x(), middle.y(), lowest - heightM)));
    }

    Scene scene() {
        return Scene.builder()
                .gravityMps2(new Vec3(0, 0, -gravityMps2))
                .body(Props.floor(body.material()))
                .deformable(body)
                .build();
    }

    double impactSpeedMps() {
        return Math.sqrt(2 * gravityMps2 * sizeM);
    }

    /** The even strain that would hold all the energy of the fall. */
    double impactStrain() {
        return impactSpeedMps() / body.waveSpeedMps();
    }

    double fallSeconds() {
        return impactSpeedMps() / gravityMps2;
    }

    double frameSeconds() {
        return FRAME * sizeM / body.waveSpeedMps();
    }

    Run.Span span() {
        return new Run.Span(Math.min(LONGEST * fallSeconds(), MOST_FRAMES * frameSeconds()), frameSeconds());
    }
}
