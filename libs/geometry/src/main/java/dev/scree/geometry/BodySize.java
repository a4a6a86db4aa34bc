package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TetMesh;
import java.util.Arrays;

/**
 * How large a body's colliders are, taken together.
 *
 * @param thicknessM the smallest extent along the principal axes of their vertices
 * @param lengthM the largest such extent
 */
public record BodySize(double volumeM3, double thicknessM, double lengthM) {
    /** A flat collider counts as this thick, against its length, so that no size is zero. */
    private static final double FLATTEST = 1e-4;

    /** For a body that has at least one collider, and no plane. */
    public static BodySize of(Body body) {
        if (body.colliders().size() == 1) {
            return of(body.colliders().get(0).shape());
        }
        BodyOutline outline = BodyOutline.ofColliders(body);
        double[] points = outline.parts().stream()
                .flatMapToDouble(part -> Arrays.stream(part.points()))
                .toArray();
        double rounding =
                2 * outline.parts().stream().mapToDouble(Convex::radius).max().orElse(0);
        Vec3 extents = PrincipalExtents.of(points);
        double volume = body.colliders().stream()
                .mapToDouble(collider -> of(collider.shape()).volumeM3)
                .sum();
        // A symmetric body has no principal axes to speak of, and its own axes then serve better.
        double thickness =
                Math.min(extents.z() + rounding, outline.bounds(Pose.IDENTITY).shortestSide());
        return floored(volume, thickness, extents.x() + rounding);
    }

    /** For any shape but a plane. An open mesh has the volume of its hull. */
    public static BodySize of(Shape shape) {
        if (shape instanceof Shape.Cylinder cylinder) {
            return new BodySize(
                    Solid.of(shape).mass(),
                    2 * Math.min(cylinder.radiusM(), cylinder.halfHeightM()),
                    2 * Math.max(cylinder.radiusM(), cylinder.halfHeightM()));
        }
        Convex convex = Convex.of(shape);
        Bounds box = convex.bounds(Pose.IDENTITY);
        if (shape instanceof Shape.Hull) {
            Vec3 extents = PrincipalExtents.of(convex.points());
            return floored(Solid.of(shape).mass(), extents.z(), extents.x());
        }
        if (shape instanceof Shape.Mesh mesh) {
            Vec3 extents = PrincipalExtents.of(convex.points());
            return floored(volume(mesh, convex), Math.min(extents.z(), box.shortestSide()), extents.x());
        }
        return new BodySize(Solid.of(shape).mass(), box.shortestSide(), box.longestSide());
    }

    /** For a deformable body. */
    public static BodySize of(TetMesh mesh) {
        Vec3 extents = PrincipalExtents.of(mesh.nodes());
        return floored(mesh.volume(), extents.z(), extents.x());
    }

    private static double volume(Shape.Mesh mesh, Convex convex) {
        try {
            return MeshTopology.isClosed(mesh.triangles())
                    ? Math.abs(Solid.of(mesh).mass())
                    : ConvexHull.of(convex.points()).volume();
        } catch (IllegalArgumentException flat) {
            return 0;
        }
    }

    private static BodySize floored(double volume, double thickness, double length) {
        return new BodySize(volume, Math.max(thickness, FLATTEST * length), length);
    }

    /** The diameter of a sphere of the same volume, and at least the thickness of a body that has no volume. */
    public double diameterM() {
        return volumeM3 > 0 ? Math.cbrt(6 * volumeM3 / Math.PI) : thicknessM;
    }
}
