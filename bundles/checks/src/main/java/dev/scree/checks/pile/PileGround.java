package dev.scree.checks.pile;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Slab;
import dev.scree.support.stock.ExportGround;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a pile lands on.
 *
 * @param bodies the asset's bodies at their own indices, with the ground as it is simulated
 * @param levelM the height below which no grain may end
 * @param extent how far a pack's ground box reaches
 * @param exists false when a pack has nothing to land on
 */
record PileGround(List<Body> bodies, double levelM, Optional<Bounds> extent, boolean exists) {
    /** Takes the ground of an export, and notes anything that stands in for the file's. */
    static PileGround of(ExportGround ground, Bounds spread, boolean keepsBox, List<String> notes) {
        Optional<Slab> slab = ground.slab().filter(box -> !keepsBox);
        if (slab.isPresent()) {
            // A thin box lets fast grains through, which says nothing about the grains.
            notes.add("The ground box is simulated as an endless plane at its top.");
            return new PileGround(
                    ground.onPlane().bodies(), slab.get().bounds().max().z(), slab.map(Slab::bounds), true);
        }
        if (ground.hasAddedFloor()) {
            notes.add("The file has no ground, so a plane is added under its bodies.");
        }
        List<Body> bodies = ground.scene().bodies();
        OptionalDouble level = bodies.stream()
                .filter(body -> body.motion() != Body.Motion.DYNAMIC)
                .flatMapToDouble(body -> body.colliders().stream().mapToDouble(collider -> floorOf(body, collider)))
                .min();
        return new PileGround(
                bodies,
                level.orElse(Math.min(0, spread.min().z())),
                ground.slab().map(Slab::bounds),
                level.isPresent());
    }

    /** Whether some of the ground lies straight above or below a point. */
    boolean liesAcross(Vec3 point) {
        return bodies.stream()
                .filter(body -> body.motion() != Body.Motion.DYNAMIC
                        && !body.colliders().isEmpty())
                .map(body -> BodyOutline.ofColliders(body).bounds(body.pose()))
                .anyMatch(box -> box.isEmpty() || Slab.covers(box, point));
    }

    /** The lowest height at which a collider can carry a grain: its top, or for a mesh, which may be a bowl, its bottom. */
    private static double floorOf(Body body, Collider collider) {
        Pose pose = body.pose().times(collider.pose());
        if (collider.shape() instanceof Shape.Plane) {
            return pose.rotation().rotate(Vec3.UNIT_Z).z() > 0.5
                    ? pose.position().z()
                    : Double.POSITIVE_INFINITY;
        }
        Bounds bounds = Convex.of(collider.shape()).bounds(pose);
        return collider.shape() instanceof Shape.Mesh
                ? bounds.min().z()
                : bounds.max().z();
    }
}
