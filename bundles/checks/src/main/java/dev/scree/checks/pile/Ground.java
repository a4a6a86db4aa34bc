package dev.scree.checks.pile;

import dev.scree.api.asset.Asset;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.checks.Props;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a pile lands on.
 *
 * @param bodies the asset's bodies at their own indices, with the ground as it is simulated
 * @param levelM the height below which no grain may end
 * @param extent how far the file's ground reaches, when a plane stands in for it
 * @param exists false when a pack has nothing to land on
 */
record Ground(List<Body> bodies, double levelM, Optional<Bounds> extent, boolean exists) {
    private static final double LEVEL_TOLERANCE = 1e-6;

    /** Finds the ground for grains that start within {@code spread}, and notes anything that stands in for it. */
    static Ground under(Bounds spread, Asset asset, List<String> notes) {
        List<Body> bodies = new ArrayList<>(asset.scene().bodies());
        List<Body> fixed = bodies.stream()
                .filter(body -> body.motion() != Body.Motion.DYNAMIC
                        && !body.colliders().isEmpty())
                .toList();
        if (fixed.isEmpty()) {
            double level = Math.min(0, spread.min().z());
            if (!asset.grainPack()) {
                notes.add("The file has no ground, so a plane is added under its bodies.");
                bodies.add(Props.floor(Material.standard()).toBuilder()
                        .pose(Pose.at(0, 0, level))
                        .build());
            }
            return new Ground(bodies, level, Optional.empty(), !asset.grainPack());
        }
        Body first = fixed.get(0);
        if (fixed.size() == 1 && isSlabUnder(first, spread)) {
            // A thin box lets fast grains through in every engine, which says nothing about the grains.
            notes.add("The ground box is simulated as an endless plane at its top.");
            Bounds slab = Outline.ofColliders(first).bounds(first.pose());
            bodies.set(
                    bodies.indexOf(first),
                    Props.fixed(
                            first.path(),
                            new Shape.Plane(),
                            Pose.at(0, 0, slab.max().z()),
                            first.colliders().get(0).material()));
            return new Ground(bodies, slab.max().z(), Optional.of(slab), true);
        }
        double level = fixed.stream()
                .flatMapToDouble(body -> body.colliders().stream().mapToDouble(collider -> floorOf(body, collider)))
                .min()
                .orElseThrow();
        return new Ground(bodies, level, Optional.empty(), true);
    }

    private static boolean isSlabUnder(Body body, Bounds spread) {
        Collider collider = body.colliders().get(0);
        if (body.motion() != Body.Motion.STATIC
                || body.colliders().size() > 1
                || !(collider.shape() instanceof Shape.Box)) {
            return false;
        }
        Vec3 up = body.pose().times(collider.pose()).rotation().inverse().rotate(Vec3.UNIT_Z);
        boolean level = IntStream.range(0, 3).anyMatch(axis -> Math.abs(up.get(axis)) > 1 - LEVEL_TOLERANCE);
        Bounds slab = Outline.ofColliders(body).bounds(body.pose());
        return level
                && covers(slab, spread.min())
                && covers(slab, spread.max())
                && slab.max().z() < spread.max().z();
    }

    /** Whether a point is straight above or below the box. */
    static boolean covers(Bounds slab, Vec3 point) {
        return slab.contains(new Vec3(point.x(), point.y(), slab.center().z()));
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
