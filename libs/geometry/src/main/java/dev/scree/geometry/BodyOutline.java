package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Shape;
import java.util.List;

/** The space that a body takes up, as convex parts in the body's frame. Planes are left out. */
public final class BodyOutline {
    private final List<Convex> parts;

    private BodyOutline(List<Convex> parts) {
        this.parts = parts;
    }

    /** One part for each collider that is not a plane. */
    public static BodyOutline ofColliders(Body body) {
        return new BodyOutline(body.colliders().stream()
                .filter(collider -> !(collider.shape() instanceof Shape.Plane))
                .map(collider -> Convex.of(collider.shape()).placed(1, collider.pose()))
                .toList());
    }

    /** How far a body's colliders reach from its centre of mass. */
    public static double radiusM(Body body) {
        return ofColliders(body).farthestFrom(body.centerOfMassM());
    }

    /** One part for each visual. */
    public static BodyOutline ofVisuals(Body body) {
        return new BodyOutline(body.visuals().stream()
                .map(visual -> Convex.of(visual.mesh()).placed(visual.scale(), visual.pose()))
                .toList());
    }

    public List<Convex> parts() {
        return parts;
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    public Bounds bounds(Pose pose) {
        Bounds bounds = Bounds.EMPTY;
        for (Convex part : parts) {
            bounds = bounds.union(part.bounds(pose));
        }
        return bounds;
    }

    /** The height of its lowest point. */
    public double lowest(Pose pose) {
        double lowest = Double.POSITIVE_INFINITY;
        for (Convex part : parts) {
            lowest = Math.min(lowest, -part.reach(pose, new Vec3(0, 0, -1)));
        }
        return lowest;
    }

    /** The radius of the sphere about a point that holds all of it. */
    public double farthestFrom(Vec3 point) {
        return parts.stream()
                .mapToDouble(part -> part.farthestFrom(point))
                .max()
                .orElse(0);
    }
}
