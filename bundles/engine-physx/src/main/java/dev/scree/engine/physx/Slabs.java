package dev.scree.engine.physx;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Bounds;
import java.util.List;

/**
 * Lays a box just under each plane, to catch the hulls that sink. Against a plane PhysX tests only a hull's most level
 * face, which need not hold its lowest point, so a rounded hull can sink by a quarter of its thickness.
 */
final class Slabs {
    /** In body thicknesses: how far a slab reaches beyond the hulls, and its half depth. A much wider one loses precision. */
    private static final double REACH = 200;

    private static final double HALF_DEPTH = 10;
    /** In body thicknesses below the plane. A hull that rests on both at once rocks between them. */
    private static final double SUNK = 0.05;

    private Slabs() {}

    static Scene added(Scene scene, double thicknessM) {
        List<Vec3> hulls = scene.bodies().stream()
                .filter(Slabs::isMovingHull)
                .map(body -> body.pose().transform(body.centerOfMassM()))
                .toList();
        if (hulls.isEmpty()) {
            return scene;
        }
        return scene.toBuilder()
                .bodies(scene.bodies().stream()
                        .map(body -> backed(body, hulls, thicknessM))
                        .toList())
                .build();
    }

    private static boolean isMovingHull(Body body) {
        return body.motion() == Body.Motion.DYNAMIC
                && body.colliders().stream().anyMatch(collider -> collider.shape() instanceof Shape.Hull);
    }

    private static Body backed(Body body, List<Vec3> hulls, double thicknessM) {
        Body.Builder backed = body.toBuilder();
        for (Collider collider : body.colliders()) {
            if (collider.shape() instanceof Shape.Plane) {
                backed.collider(slab(collider, body.pose(), hulls, thicknessM));
            }
        }
        return backed.build();
    }

    private static Collider slab(Collider plane, Pose ofBody, List<Vec3> hulls, double thicknessM) {
        Pose toPlane = ofBody.times(plane.pose()).inverse();
        Bounds spread = Bounds.of(hulls.stream().map(toPlane::transform));
        double reach = REACH * thicknessM;
        Vec3 half = new Vec3(spread.size().x() / 2 + reach, spread.size().y() / 2 + reach, HALF_DEPTH * thicknessM);
        Pose under = Pose.at(spread.center().x(), spread.center().y(), -half.z() - SUNK * thicknessM);
        return plane.toBuilder()
                .shape(new Shape.Box(half))
                .pose(plane.pose().times(under))
                .build();
    }
}
