package dev.scree.export.urdf;

import dev.scree.api.export.ExportContext;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.files.WholeFile;
import dev.scree.files.XmlElement;
import dev.scree.geometry.ObjWriter;
import dev.scree.geometry.Tessellation;
import dev.scree.geometry.Tint;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Writes colliders and visuals as URDF geometry, and saves each mesh once. */
final class UrdfGeometry {
    private final ExportContext context;
    private final String folder;
    private final IdentityHashMap<Object, String> files = new IdentityHashMap<>();

    private record Piece(Pose pose, XmlElement geometry) {}

    UrdfGeometry(ExportContext context, String folder) {
        this.context = context;
        this.folder = folder;
    }

    /** The frame is that of the collider's body within the link's, here and below. */
    List<XmlElement> collision(Collider collider, Pose frame) {
        if (collider.restOffsetM().orElse(0) != 0) {
            context.note("Rest offsets are left out: colliders rest on their surfaces.");
        }
        return pieces(collider, frame).stream()
                .map(piece -> UrdfElements.placed("collision", piece.pose(), piece.geometry()))
                .map(element -> collider.shape() instanceof Shape.Mesh ? element.set("concave", "yes") : element)
                .toList();
    }

    List<XmlElement> visual(Collider collider, Pose frame, Color color) {
        return pieces(collider, frame).stream()
                .map(piece -> visual(piece, color))
                .toList();
    }

    XmlElement visual(Visual visual, Pose frame) {
        return visual(
                new Piece(frame.times(visual.pose()), mesh("render", visual.mesh(), visual::mesh, visual.scale())),
                visual.color());
    }

    private static XmlElement visual(Piece piece, Color color) {
        String tint = Tint.text(color);
        XmlElement visual = UrdfElements.placed("visual", piece.pose(), piece.geometry());
        visual.add("material")
                .set("name", "color_" + tint.replace(' ', '_'))
                .add("color")
                .set("rgba", tint + " 1");
        return visual;
    }

    private List<Piece> pieces(Collider collider, Pose frame) {
        Pose pose = frame.times(collider.pose());
        Shape shape = collider.shape();
        if (shape instanceof Shape.Sphere sphere) {
            return List.of(new Piece(pose, UrdfElements.sphere(sphere.radiusM())));
        }
        if (shape instanceof Shape.Box box) {
            return List.of(new Piece(
                    pose,
                    new XmlElement("box")
                            .set("size", UrdfElements.vector(box.halfExtentsM().times(2)))));
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return List.of(new Piece(pose, cylinder(cylinder.radiusM(), cylinder.halfHeightM())));
        }
        if (shape instanceof Shape.Capsule capsule) {
            // Standard URDF has no capsule.
            return List.of(
                    new Piece(pose, cylinder(capsule.radiusM(), capsule.halfHeightM())),
                    cap(capsule, pose, 1),
                    cap(capsule, pose, -1));
        }
        return List.of(new Piece(pose, mesh("collider", shape, () -> Tessellation.mesh(shape), 1)));
    }

    private static Piece cap(Shape.Capsule capsule, Pose pose, int side) {
        Pose end = new Pose(Vec3.UNIT_Z.times(side * capsule.halfHeightM()), Quat.IDENTITY);
        return new Piece(pose.times(end), UrdfElements.sphere(capsule.radiusM()));
    }

    private static XmlElement cylinder(double radius, double halfHeight) {
        return new XmlElement("cylinder").set("radius", radius).set("length", 2 * halfHeight);
    }

    private XmlElement mesh(String kind, Object identity, Supplier<TriangleMesh> triangles, double scale) {
        String file = files.computeIfAbsent(identity, added -> {
            String name = "meshes/" + kind + "_" + files.size() + ".obj";
            WholeFile.writeText(context.draft(folder + name), text -> new ObjWriter(text)
                    .add(triangles.get(), UnaryOperator.identity()));
            return name;
        });
        return new XmlElement("mesh")
                .set("filename", file)
                .set("scale", UrdfElements.vector(new Vec3(scale, scale, scale)));
    }
}
