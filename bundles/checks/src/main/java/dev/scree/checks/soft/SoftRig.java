package dev.scree.checks.soft;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.TetMesh;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.WatchedRun;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Tetrahedra;

/**
 * A deformable body on its flattest side above a floor. The floor has no friction, which would load the body sideways and hide its Poisson ratio.
 * Foam is too light to squash under its own weight, so gravity is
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
                source.toBuilder()
                        .mesh(laidFlat(source.mesh(), sizeM))
                        .material(PlainBodies.friction(0))
                        .build(),
                sizeM,
                Math.max(PlainBodies.GRAVITY_MPS2, speedMps * speedMps / (2 * sizeM)));
    }

    /** Turns down the face of its hull that is nearest to its centre of mass, from which it has no reason to roll. */
    private static TetMesh laidFlat(TetMesh mesh, double heightM) {
        Vec3 center = Tetrahedra.solidOf(mesh).center();
        ConvexHull hull = ConvexHull.of(mesh.nodes());
        double[] points = hull.points();
        int[] corners = hull.triangles();
        Vec3 up = Vec3.UNIT_Z;
        double lowestM = Double.POSITIVE_INFINITY;
        for (int at = 0; at < corners.length; at += 3) {
            Vec3 first = Vec3.from(points, 3 * corners[at]);
            Vec3 inward = Vec3.from(points, 3 * corners[at + 2])
                    .minus(first)
                    .cross(Vec3.from(points, 3 * corners[at + 1]).minus(first))
                    .normalized();
            if (center.minus(first).dot(inward) < lowestM) {
                lowestM = center.minus(first).dot(inward);
                up = inward;
            }
        }
        Vec3 across =
                up.cross(Math.abs(up.x()) < 0.5 ? Vec3.UNIT_X : Vec3.UNIT_Y).normalized();
        Quat turn = Quat.fromAxes(across, up.cross(across), up).inverse();
        Vec3 start = new Vec3(0, 0, lowestM + heightM);
        return mesh.moved(node -> turn.rotate(node.minus(center)).plus(start));
    }

    Scene scene() {
        return Scene.builder()
                .gravityMps2(new Vec3(0, 0, -gravityMps2))
                .body(PlainBodies.floor(body.material()))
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

    WatchedRun.Span span() {
        return new WatchedRun.Span(Math.min(LONGEST * fallSeconds(), MOST_FRAMES * frameSeconds()), frameSeconds());
    }
}
