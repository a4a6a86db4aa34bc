package dev.scree.urdf;

import dev.scree.api.InputException;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.files.Numbers;
import dev.scree.files.UserFiles;
import dev.scree.files.XmlNode;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.Tessellation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the colliders and visuals of one robot's links. */
final class UrdfParts {
    private final MeshReader meshes;
    private final MeshHulls hulls;
    private final PackagePaths paths;
    private final ReadOptions options;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Map<XmlNode, String> broken = new LinkedHashMap<>();
    private final Set<XmlNode> insideOut = new LinkedHashSet<>();
    private final List<String> undrawn = new ArrayList<>();

    UrdfParts(MeshReader meshes, MeshHulls hulls, PackagePaths paths, ReadOptions options) {
        this.meshes = meshes;
        this.hulls = hulls;
        this.paths = paths;
        this.options = options;
    }

    PackagePaths paths() {
        return paths;
    }

    /** The mesh files that were found. */
    Set<Path> files() {
        return files;
    }

    /** Why a collision element gave no collider. */
    Optional<String> fault(XmlNode collision) {
        return Optional.ofNullable(broken.get(collision));
    }

    boolean isInsideOut(XmlNode part) {
        return insideOut.contains(part);
    }

    /** Why each visual mesh that is left out could not be read. */
    List<String> undrawn() {
        return undrawn;
    }

    /** A mesh is a hull, unless PyBullet's attribute {@code concave} says otherwise. */
    List<Collider> colliders(XmlNode collision, String name, Material material) {
        XmlNode form = formOf(collision);
        try {
            List<Shape> shapes = List.of();
            if (!form.tag().equals("mesh")) {
                shapes = List.of(primitive(form));
            } else {
                Path file = fileOf(form);
                List<Visual> parts = partsOf(form, file);
                Vec3 scale = scaleOf(form);
                shapes = Stream.of(collision, collision.parent())
                                .anyMatch(each -> each.find("concave").isPresent())
                        ? List.of(new Shape.Mesh(Meshes.stretched(Meshes.joined(parts), scale)))
                        : hulls.of(parts, UserFiles.extension(file).equals("obj")).stream()
                                .map(points -> hull(points, scale))
                                .toList();
            }
            return shapes.stream()
                    .map(shape -> Collider.builder(name, shape)
                            .pose(UrdfFile.originOf(collision))
                            .material(material)
                            .build())
                    .toList();
        } catch (IllegalArgumentException noVolume) {
            broken.put(collision, String.valueOf(noVolume.getMessage()));
            return List.of();
        }
    }

    /** One that cannot be drawn changes no motion, so it is left out. */
    List<Visual> visuals(XmlNode visual, String name, Optional<Color> color) {
        try {
            XmlNode form = formOf(visual);
            Optional<Path> file = form.tag().equals("mesh") ? Optional.of(fileOf(form)) : Optional.empty();
            if (!options.visuals()) {
                return List.of();
            }
            List<Visual> parts = file.map(found -> partsOf(form, found))
                    .orElseGet(() -> List.of(Visual.builder(name, Tessellation.mesh(primitive(form)))
                            .exact(Visual.Exact.of(primitive(form)).orElse(null))
                            .build()));
            Vec3 scale = file.isPresent() ? scaleOf(form) : new Vec3(1, 1, 1);
            boolean uniform = scale.x() > 0 && scale.x() == scale.y() && scale.x() == scale.z();
            boolean inverted = options.findings() && parts.stream().allMatch(part -> Meshes.isInsideOut(part.mesh()));
            if (inverted) {
                insideOut.add(visual);
            }
            // A DAE file brings its own colours.
            boolean own = file.filter(found -> UserFiles.extension(found).equals("dae"))
                    .isPresent();
            return parts.stream()
                    .map(part -> {
                        TriangleMesh mesh = inverted ? Meshes.flipped(part.mesh()) : part.mesh();
                        return Visual.builder(name, uniform ? mesh : Meshes.stretched(mesh, scale))
                                .exact(part.exact().orElse(null))
                                .scale(uniform ? scale.x() : 1)
                                .pose(UrdfFile.originOf(visual))
                                .color(own ? part.color() : color.orElse(part.color()))
                                .build();
                    })
                    .toList();
        } catch (InputException unreadable) {
            undrawn.add(String.valueOf(unreadable.getMessage()));
            return List.of();
        } catch (IllegalArgumentException nothingToSee) {
            return List.of();
        }
    }

    static XmlNode formOf(XmlNode part) {
        XmlNode geometry = part.requireChild("geometry");
        return geometry.children().stream()
                .findFirst()
                .orElseThrow(() -> geometry.refusal("it is empty", "Give it a box, cylinder, sphere or mesh"));
    }

    private Path fileOf(XmlNode mesh) {
        String name = mesh.text("filename");
        Path file = paths.find(name).orElseThrow(() -> mesh.refusal(name + " is not found", paths.fix(name)));
        files.add(file);
        return file;
    }

    private List<Visual> partsOf(XmlNode mesh, Path file) {
        try {
            return meshes.parts(file);
        } catch (InputException unreadable) {
            throw new InputException(mesh.place() + " names " + unreadable.getMessage(), unreadable);
        }
    }

    /** PyBullet also takes one number for all three. */
    private static Vec3 scaleOf(XmlNode mesh) {
        Vec3 ones = new Vec3(1, 1, 1);
        return mesh.find("scale").flatMap(Numbers::plain).map(ones::times).orElseGet(() -> mesh.vector("scale", ones));
    }

    private static Shape hull(double[] points, Vec3 scale) {
        double[] scaled = new double[points.length];
        Arrays.setAll(scaled, at -> points[at] * scale.get(at % 3));
        return new Shape.Hull(scaled);
    }

    private static Shape primitive(XmlNode form) {
        return switch (form.tag()) {
            case "box" -> new Shape.Box(Vec3.from(form.numbers("size", 3), 0).times(0.5));
            case "sphere" -> new Shape.Sphere(form.numbers("radius", 1)[0]);
            case "cylinder" -> new Shape.Cylinder(form.numbers("radius", 1)[0], form.numbers("length", 1)[0] / 2);
            case "capsule" -> new Shape.Capsule(form.numbers("radius", 1)[0], form.numbers("length", 1)[0] / 2);
            default -> throw form.refusal("URDF has no such shape", "Use a box, cylinder, sphere, capsule or mesh");
        };
    }
}
