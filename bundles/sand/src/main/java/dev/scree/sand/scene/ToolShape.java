package dev.scree.sand.scene;

import dev.scree.api.InputException;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.files.JsonValue;
import dev.scree.files.LengthUnit;
import dev.scree.files.Numbers;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.geometry.Tessellation;
import dev.scree.geometry.TriangleTree;
import dev.scree.sand.solver.MeshSurface;
import dev.scree.sand.solver.ObstacleSurface;
import dev.scree.sand.wind.Up;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A tool's shape as its scene gives it.
 *
 * @param exact the shape that its mass fills, of which the mesh may be a likeness
 * @param upright turns it from its own frame to the way that it stands before its {@code rotation}
 * @param hollow whether grains are meant to be inside it
 */
record ToolShape(ObstacleSurface surface, TriangleMesh mesh, Shape exact, Quat upright, boolean hollow) {
    private static final Map<String, List<String>> KEYS = new TreeMap<>(Map.of(
            "box", List.of("size"),
            "sphere", List.of("radius"),
            "cylinder", List.of("radius", "height", "axis"),
            "cone", List.of("radius", "top_radius", "height", "axis"),
            "capsule", List.of("radius", "height", "axis"),
            "mesh", List.of("file", "unit")));

    private static final int MOST_TRIANGLES = 1_000_000;
    private static final double LIKELY_LONGEST_M = 5;
    private static final int SHELL_SAMPLES = 4096;

    /** The keys that a tool has for its shape. */
    static List<String> keysOf(Section section) {
        section.json().get("shape");
        return Objects.requireNonNull(KEYS.get(nameOf(section)));
    }

    private static String nameOf(Section section) {
        return section.choice("shape", List.copyOf(KEYS.keySet()));
    }

    static ToolShape read(Section section, Up up, Function<String, ToolFiles.Loaded> files, List<String> notes) {
        boolean hollow = section.flag("hollow");
        return switch (nameOf(section)) {
            case "box" -> {
                section.json().get("size").items().forEach(JsonValue::positive);
                Vec3 half = section.point("size").times(0.5);
                yield closed(new ObstacleSurface.Box(half), new Shape.Box(half), Quat.IDENTITY, hollow);
            }
            case "sphere" -> {
                double radius = section.length("radius");
                yield closed(new ObstacleSurface.Capsule(radius, 0), new Shape.Sphere(radius), Quat.IDENTITY, hollow);
            }
            case "capsule" -> {
                double radius = section.length("radius");
                double half = section.length("height") / 2;
                yield closed(
                        new ObstacleSurface.Capsule(radius, half),
                        new Shape.Capsule(radius, half),
                        axis(section, up),
                        hollow);
            }
            case "mesh" -> mesh(section, up, files, notes);
            default -> frustum(section, up, hollow);
        };
    }

    private static ToolShape closed(ObstacleSurface surface, Shape shape, Quat upright, boolean hollow) {
        TriangleMesh mesh = Tessellation.mesh(shape);
        return new ToolShape(hollow ? new MeshSurface(mesh, true) : surface, mesh, shape, upright, hollow);
    }

    private static ToolShape frustum(Section section, Up up, boolean hollow) {
        double bottom = section.length("radius");
        double top = nameOf(section).equals("cone") ? section.number("top_radius", 0, Section.FARTHEST, 0) : bottom;
        // A hollow cone of no height is a ring, such as a floor with a hole.
        double height = hollow && top != bottom
                ? section.json().get("height").number(0, Section.FARTHEST)
                : section.length("height");
        TriangleMesh mesh = Tessellation.frustum(bottom, top, height / 2, !hollow);
        Shape exact = top == bottom
                ? new Shape.Cylinder(bottom, height / 2)
                : top == 0 && !hollow ? new Shape.Cone(bottom, height / 2) : new Shape.Mesh(mesh);
        return new ToolShape(
                new ObstacleSurface.Frustum(bottom, top, height / 2, hollow), mesh, exact, axis(section, up), hollow);
    }

    private static ToolShape mesh(
            Section section, Up up, Function<String, ToolFiles.Loaded> files, List<String> notes) {
        JsonValue name = section.json().get("file");
        String path = name.text();
        ToolFiles.Loaded file;
        try {
            file = files.apply(path);
        } catch (InputException unreadable) {
            throw name.refusal(unreadable);
        } catch (InvalidPathException invalid) {
            throw name.refusal("it is no file's name", "Give a path from the scene's folder");
        }
        if (file.mesh().triangleCount() > MOST_TRIANGLES) {
            throw name.refusal("the mesh has more than the limit of " + MOST_TRIANGLES + " triangles", "Decimate it");
        }
        String unit = section.choice("unit", List.of("m", "cm", "mm", "inch"));
        MeshSurface surface = new MeshSurface(
                file.mesh().scaled(LengthUnit.namedIn(unit).iterator().next().toMetres(1)), section.flag("hollow"));
        if (!section.has("unit") && 2 * surface.size().length() > LIKELY_LONGEST_M) {
            notes.add(section.name() + " is " + Numbers.brief(2 * surface.size().length())
                    + " m across. If its file is not in m, give it a \"unit\", such as \"mm\".");
        }
        TriangleMesh mesh = surface.mesh();
        return new ToolShape(
                surface,
                mesh,
                new Shape.Mesh(Meshes.isInsideOut(mesh) ? Meshes.flipped(mesh) : mesh),
                between(file.up(), up.vector()),
                section.flag("hollow"));
    }

    private static Quat axis(Section section, Up up) {
        String letter = section.choice("axis", up == Up.Z ? List.of("z", "x", "y") : List.of("y", "x", "z"));
        return between(
                Vec3.UNIT_Z, List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z).get("xyz".indexOf(letter)));
    }

    private static Quat between(Vec3 axis, Vec3 other) {
        return axis.equals(other) ? Quat.IDENTITY : Quat.about(axis.cross(other), Math.PI / 2);
    }

    /** The mass fills it, or is spread over its surface if it is hollow or open. */
    Solid solid(double mass) {
        if (!hollow && MeshTopology.isClosed(mesh)) {
            Optional<Solid> filled = Meshes.filled(exact);
            if (filled.isPresent()) {
                return filled.get().withMass(mass);
            }
        }
        List<Solid> specks = new ArrayList<>();
        new TriangleTree(mesh)
                .sample(
                        SHELL_SAMPLES,
                        (point, triangle) -> specks.add(new Solid(1, point, SymmetricMatrix.diagonal(Vec3.ZERO))));
        return specks.stream().reduce(Solid::plus).orElseThrow().withMass(mass);
    }
}
