package dev.scree.usd.physics;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Solid;
import dev.scree.geometry.Tessellation;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.PlacedGeometry;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.stage.Prim;
import java.util.List;
import java.util.Optional;

/** The mass of a collider that Newton's schema makes a hollow shell. */
final class ShellMass {
    private ShellMass() {}

    /** What the collider fills at density 1, in the world: its wall if it is a shell, and else all of it. */
    static Solid filledBy(ColliderPrim collider, StageUnits units) {
        Solid whole = collider.form().solid();
        Prim prim = collider.placed().prim();
        if (!prim.text("newton:massModel", "").equals("shell") || whole.mass() <= 0) {
            return whole;
        }
        double authored = prim.number("newton:shellThickness", -1);
        double wall = (authored > 0 ? authored : prim.number("newton:contactMargin", 0)) * units.metersPerUnit();
        if (!AuthoredMass.isUsable(wall)) {
            prim.stage().warnings().add("Shells with no newton:shellThickness weigh as solids", collider.placed());
            return whole;
        }
        PlacedGeometry.Posed posed = collider.form().shape(true);
        if (collider.form() instanceof MeshForm || posed.shape() instanceof Shape.Hull) {
            Solid skin = skin(Tessellation.mesh(posed.shape()), wall).transformed(posed.pose());
            return skin.mass() < whole.mass() ? skin : whole;
        }
        return inset(posed.shape(), wall)
                .map(hollow -> Solid.of(hollow).transformed(posed.pose()))
                .map(hollow -> whole.plus(hollow.withMass(-hollow.mass())))
                .orElse(whole);
    }

    /** Empty if the wall leaves no hollow. */
    private static Optional<Shape> inset(Shape shape, double wall) {
        if (Convex.of(shape).bounds(Pose.IDENTITY).shortestSide() <= 2 * wall) {
            return Optional.empty();
        }
        if (shape instanceof Shape.Box box) {
            return Optional.of(new Shape.Box(box.halfExtentsM().minus(new Vec3(wall, wall, wall))));
        }
        if (shape instanceof Shape.Capsule capsule) {
            return Optional.of(new Shape.Capsule(capsule.radiusM() - wall, capsule.halfHeightM()));
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return Optional.of(new Shape.Cylinder(cylinder.radiusM() - wall, cylinder.halfHeightM() - wall));
        }
        if (shape instanceof Shape.Cone cone) {
            return Optional.of(new Shape.Cone(cone.radiusM() - wall, cone.halfHeightM() - wall));
        }
        return Optional.of(new Shape.Sphere(((Shape.Sphere) shape).radiusM() - wall));
    }

    /** A slab behind each triangle. Equal masses at the middles of its edges have a triangle's own moments. */
    private static Solid skin(TriangleMesh mesh, double wall) {
        int[] corners = mesh.triangles();
        Solid sum = new Solid(0, Vec3.ZERO, PlacedGeometry.NO_INERTIA);
        for (int at = 0; at < corners.length; at += 3) {
            List<Vec3> face =
                    List.of(mesh.point(corners[at]), mesh.point(corners[at + 1]), mesh.point(corners[at + 2]));
            Vec3 doubleArea = face.get(1).minus(face.get(0)).cross(face.get(2).minus(face.get(0)));
            for (int edge = 0; edge < 3 && doubleArea.length() > 0; edge++) {
                Vec3 middle = face.get(edge).plus(face.get((edge + 1) % 3)).times(0.5);
                sum = sum.plus(new Solid(
                        doubleArea.length() * wall / 6,
                        middle.minus(doubleArea.normalized().times(wall / 2)),
                        PlacedGeometry.NO_INERTIA));
            }
        }
        return sum;
    }
}
