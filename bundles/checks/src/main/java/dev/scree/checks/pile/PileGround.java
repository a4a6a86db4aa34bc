package dev.scree.checks.pile;

import dev.scree.api.asset.Asset;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Slab;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a pile lands on.
 *
 * @param bodies the asset's bodies at their own indices, with the ground as it is simulated
 * @param levelM the height below which no grain may end
 * @param extent how far the file's ground reaches, when a plane stands in for it
 * @param exists false when a pack has nothing to land on
 */
record PileGround(List<Body> bodies, double levelM, Optional<Bounds> extent, boolean exists) {
    /** Finds the ground for grains that start within {@code spread}, and notes anything that stands in for it. */
    static PileGround under(Bounds spread, Asset asset, boolean keepsBox, List<String> notes) {
        List<Body> bodies = new ArrayList<>(asset.scene().bodies());
        List<Body> fixed = bodies.stream()
                .filter(body -> body.motion() != Body.Motion.DYNAMIC
                        && !body.colliders().isEmpty())
                .toList();
        if (fixed.isEmpty()) {
            double level = Math.min(0, spread.min().z());
            if (!asset.grainPack()) {
                notes.add("The file has no ground, so a plane is added under its bodies.");
                bodies.add(PlainBodies.floor(Material.standard()).toBuilder()
                        .pose(Pose.at(0, 0, level))
                        .build());
            }
            return new PileGround(bodies, level, Optional.empty(), !asset.grainPack());
        }
        Optional<Slab> slab = fixed.size() == 1 ? Slab.under(spread, fixed.get(0)) : Optional.empty();
        if (slab.isPresent() && !keepsBox) {
            // A thin box lets fast grains through in every engine, which says nothing about the grains.
            notes.add("The ground box is simulated as an endless plane at its top.");
            bodies.set(bodies.indexOf(fixed.get(0)), slab.get().toPlane());
            return new PileGround(bodies, slab.get().bounds().max().z(), slab.map(Slab::bounds), true);
        }
        double level = fixed.stream()
                .flatMapToDouble(body -> body.colliders().stream().mapToDouble(collider -> floorOf(body, collider)))
                .min()
                .orElseThrow();
        return new PileGround(bodies, level, Optional.empty(), true);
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
