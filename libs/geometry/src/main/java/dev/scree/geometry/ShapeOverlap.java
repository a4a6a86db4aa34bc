package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import java.util.IdentityHashMap;

/** How deep two placed shapes of any kind are in each other. Exact for convex shapes and planes, sampled for meshes. */
public final class ShapeOverlap {
    private final IdentityHashMap<Shape, ShapeProbe> probes = new IdentityHashMap<>();

    /** It keeps what it learns of each shape, for one thread. */
    public ShapeOverlap() {}

    /** Zero or less when they are apart. At most one of the two may be a plane. */
    public double depth(Shape first, Pose firstPose, Shape second, Pose secondPose) {
        if (second instanceof Shape.Plane) {
            return depth(second, secondPose, first, firstPose);
        }
        Pose relative = firstPose.inverse().times(secondPose);
        ShapeProbe other = probes.computeIfAbsent(second, ShapeProbe::new);
        if (first instanceof Shape.Plane) {
            return other.hull().reach(relative, new Vec3(0, 0, -1));
        }
        ShapeProbe one = probes.computeIfAbsent(first, ShapeProbe::new);
        double ofHulls = Penetration.of(one.hull(), Pose.IDENTITY, other.hull(), relative, Vec3.UNIT_Z)
                .depth();
        if (ofHulls <= 0 || !(first instanceof Shape.Mesh || second instanceof Shape.Mesh)) {
            return ofHulls;
        }
        return Math.min(
                ofHulls, Math.max(deepestBall(one, other, relative), deepestBall(other, one, relative.inverse())));
    }

    /** The deepest overlap of any two colliders of two placed bodies. */
    public double depth(Body first, Pose firstPose, Body second, Pose secondPose) {
        double deepest = Double.NEGATIVE_INFINITY;
        for (Collider one : first.colliders()) {
            for (Collider other : second.colliders()) {
                deepest = Math.max(
                        deepest,
                        depth(one.shape(), firstPose.times(one.pose()), other.shape(), secondPose.times(other.pose())));
            }
        }
        return deepest;
    }

    /** To part the shapes, each ball within the visitor must leave the host, so the true depth is never less. */
    private static double deepestBall(ShapeProbe host, ShapeProbe visitor, Pose visitorInHost) {
        Bounds box = host.surface().bounds();
        double deepest = Double.NEGATIVE_INFINITY;
        for (ShapeProbe.Ball ball : visitor.balls()) {
            Vec3 center = visitorInHost.transform(ball.center());
            if (box.size().length() / 2
                            + ball.radius()
                            - center.minus(box.center()).length()
                    > deepest) {
                deepest = Math.max(deepest, host.depth(center) + ball.radius());
            }
        }
        return deepest;
    }
}
