package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import java.util.function.ToDoubleFunction;

/** How deep two placed shapes of any kind are in each other. Exact for convex shapes and planes, sampled for meshes. */
public final class ShapeOverlap {
    /** A mesh is probed at no more than about this many of another shape's points. */
    private static final int MOST_SAMPLES = 200;

    private ShapeOverlap() {}

    /** Zero or less when they are apart. At most one of the two may be a plane. */
    public static double depth(Shape first, Pose firstPose, Shape second, Pose secondPose) {
        if (second instanceof Shape.Plane) {
            return depth(second, secondPose, first, firstPose);
        }
        Pose relative = firstPose.inverse().times(secondPose);
        Convex other = Convex.of(second);
        if (first instanceof Shape.Plane) {
            return other.reach(relative, new Vec3(0, 0, -1));
        }
        double ofHulls = Penetration.of(Convex.of(first), Pose.IDENTITY, other, relative, Vec3.UNIT_Z)
                .depth();
        if (ofHulls <= 0 || !(first instanceof Shape.Mesh || second instanceof Shape.Mesh)) {
            return ofHulls;
        }
        return Math.min(
                ofHulls,
                Math.max(deepestSample(first, second, relative), deepestSample(second, first, relative.inverse())));
    }

    /** How deep the visitor's points, and its centre if it is convex, lie in the host. */
    private static double deepestSample(Shape host, Shape visitor, Pose visitorInHost) {
        ToDoubleFunction<Vec3> depthOf = depthIn(host);
        Convex convex = Convex.of(visitor);
        double[] points = convex.points();
        int stride = 1 + convex.pointCount() / MOST_SAMPLES;
        double deepest = 0;
        for (int point = 0; point < convex.pointCount(); point += stride) {
            deepest = Math.max(
                    deepest,
                    depthOf.applyAsDouble(visitorInHost.transform(Vec3.from(points, 3 * point))) + convex.radius());
        }
        if (visitor instanceof Shape.Mesh mesh) {
            return Math.max(deepest, deepestUnderSkin(depthOf, mesh, visitorInHost));
        }
        return Math.max(
                deepest,
                depthOf.applyAsDouble(
                        visitorInHost.transform(convex.bounds(Pose.IDENTITY).center())));
    }

    /** Two equal meshes in one place have no vertex inside each other, but they do have points just under their faces. */
    private static double deepestUnderSkin(ToDoubleFunction<Vec3> depthOf, Shape.Mesh visitor, Pose visitorInHost) {
        MeshDistance own = new MeshDistance(visitor.triangles());
        double inset = Convex.of(visitor).bounds(Pose.IDENTITY).shortestSide() / 4;
        int stride = 1 + visitor.triangles().triangleCount() / MOST_SAMPLES;
        double deepest = 0;
        for (int triangle = 0; triangle < visitor.triangles().triangleCount(); triangle += stride) {
            Vec3 under = own.under(triangle, inset);
            double inVisitor = under.isFinite() ? own.depth(under) : 0;
            if (inVisitor > 0) {
                deepest = Math.max(deepest, Math.min(inVisitor, depthOf.applyAsDouble(visitorInHost.transform(under))));
            }
        }
        return deepest;
    }

    private static ToDoubleFunction<Vec3> depthIn(Shape host) {
        if (host instanceof Shape.Mesh mesh) {
            return new MeshDistance(mesh.triangles())::depth;
        }
        Convex convex = Convex.of(host);
        return point -> Penetration.of(convex, Pose.IDENTITY, Convex.point(point), Pose.IDENTITY, Vec3.UNIT_Z)
                .depth();
    }
}
