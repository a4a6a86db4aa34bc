package dev.scree.mjcf;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Convex;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.Tessellation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A model's geoms as colliders and visuals, and MuJoCo's rules for which of them touch. */
final class MjcfGeoms {
    private static final int NO_CONTACT = 1 << 4;
    private static final int NO_PARENT_FILTER = 1 << 10;

    /** MuJoCo's viewers show the groups up to this one. */
    private static final int LAST_SHOWN_GROUP = 2;

    /** In the order of {@code mjtGeom}. */
    private enum Kind {
        PLANE,
        HEIGHT_FIELD,
        SPHERE,
        CAPSULE,
        ELLIPSOID,
        CYLINDER,
        BOX,
        MESH,
        DISTANCE_FIELD
    }

    private final ModelArrays model;
    private final Losses losses;
    private final Set<Integer> pairedGeoms = new HashSet<>();
    private final Set<Set<Integer>> pairedBodies = new HashSet<>();
    private final Set<Integer> excluded = new HashSet<>();
    private final Map<Integer, TriangleMesh> meshes = new HashMap<>();
    private final Map<Integer, Shape> hulls = new HashMap<>();
    private final Map<Integer, String> broken = new TreeMap<>();

    MjcfGeoms(ModelArrays model, Losses losses) {
        this.model = model;
        this.losses = losses;
        model.each("pair_geom1").forEach(pair -> {
            List<Integer> geoms = List.of(model.whole("pair_geom1", pair), model.whole("pair_geom2", pair));
            pairedGeoms.addAll(geoms);
            pairedBodies.add(
                    geoms.stream().map(geom -> model.whole("geom_bodyid", geom)).collect(Collectors.toSet()));
            losses.add("the settings of contact pairs, whose bodies collide whole", model.name("geom", geoms.get(0)));
        });
        model.each("exclude_signature").forEach(at -> excluded.add(model.whole("exclude_signature", at)));
    }

    /** Why a geom gave no collider. */
    Map<Integer, String> broken() {
        return broken;
    }

    IntStream of(int body) {
        int first = model.whole("body_geomadr", body);
        return IntStream.range(first, first + model.whole("body_geomnum", body));
    }

    boolean touch(int a, int b) {
        int weldA = model.whole("body_weldid", a);
        int weldB = model.whole("body_weldid", b);
        boolean kin = weldA != 0
                && weldB != 0
                && !model.lacks(NO_PARENT_FILTER)
                && (weldAbove(weldA) == weldB || weldAbove(weldB) == weldA);
        boolean masks = ((model.whole("body_contype", a) & model.whole("body_conaffinity", b))
                        | (model.whole("body_contype", b) & model.whole("body_conaffinity", a)))
                != 0;
        return !model.lacks(NO_CONTACT)
                && weldA != weldB
                && (pairedBodies.contains(Set.of(a, b))
                        || (masks && !kin && !excluded.contains((Math.min(a, b) << Short.SIZE) + Math.max(a, b))));
    }

    private int weldAbove(int body) {
        return model.whole("body_weldid", model.whole("body_parentid", body));
    }

    Optional<Collider> collider(int geom) {
        if (!model.flag("geom_contype", geom) && !model.flag("geom_conaffinity", geom) && !pairedGeoms.contains(geom)) {
            return Optional.empty();
        }
        String name = model.name("geom", geom);
        if (model.flag("geom_margin", geom) || model.flag("geom_adhesion", geom)) {
            losses.add("the margins and the adhesion of geoms", name);
        }
        if (IntStream.range(0, 6).anyMatch(at -> model.flag("geom_surfacevel", 6 * geom + at))) {
            losses.add("surface velocities", name);
        }
        // The larger of two geoms' dimensions holds, so 1 does not take the friction from a floor.
        Material material = Material.builder()
                .friction(Math.max(0, model.number("geom_friction", 3 * geom)))
                .rollingResistanceM(
                        model.whole("geom_condim", geom) == 6
                                ? Math.max(0, model.number("geom_friction", 3 * geom + 2))
                                : 0)
                .build();
        try {
            return Optional.of(Collider.builder(name, shape(geom))
                    .pose(model.pose("geom_", geom))
                    .material(material)
                    .build());
        } catch (IllegalArgumentException noVolume) {
            broken.put(geom, String.valueOf(noVolume.getMessage()));
            return Optional.empty();
        }
    }

    Optional<Visual> visual(int geom) {
        int material = model.whole("geom_matid", geom);
        float[] rgba =
                material >= 0 ? model.floats("mat_rgba", 4 * material, 4) : model.floats("geom_rgba", 4 * geom, 4);
        Kind kind = kindOf(geom);
        if (model.whole("geom_group", geom) > LAST_SHOWN_GROUP || rgba[3] == 0 || kind == Kind.PLANE) {
            return Optional.empty();
        }
        try {
            TriangleMesh mesh = kind == Kind.MESH
                    ? mesh(geom)
                    : kind == Kind.ELLIPSOID ? ellipsoid(geom) : Tessellation.mesh(shape(geom));
            Vec3 size = model.triple("geom_size", 3 * geom);
            Optional<Visual.Exact> exact = kind == Kind.MESH
                    ? Optional.empty()
                    : kind == Kind.ELLIPSOID
                            ? Visual.Exact.of(new Shape.Sphere(1))
                                    .map(ball -> ball.mapped(axis -> axis.times(axis.dot(size))))
                            : Visual.Exact.of(shape(geom));
            return Optional.of(Visual.builder(model.name("geom", geom), mesh)
                    .exact(exact.orElse(null))
                    .pose(model.pose("geom_", geom))
                    .color(new Color(channel(rgba[0]), channel(rgba[1]), channel(rgba[2])))
                    .build());
        } catch (IllegalArgumentException nothingToSee) {
            return Optional.empty();
        }
    }

    private static double channel(float value) {
        return value > 0 ? Math.min(1, value) : 0;
    }

    private Kind kindOf(int geom) {
        return Kind.values()[model.whole("geom_type", geom)];
    }

    private Shape shape(int geom) {
        Vec3 size = model.triple("geom_size", 3 * geom);
        return switch (kindOf(geom)) {
            case PLANE -> new Shape.Plane();
            case SPHERE -> new Shape.Sphere(size.x());
            case CAPSULE -> new Shape.Capsule(size.x(), size.y());
            case CYLINDER -> new Shape.Cylinder(size.x(), size.y());
            case BOX -> new Shape.Box(size);
            case MESH -> hulls.computeIfAbsent(model.whole("geom_dataid", geom), mesh -> hull(geom, mesh));
            case DISTANCE_FIELD -> new Shape.Mesh(mesh(geom));
            case HEIGHT_FIELD -> new Shape.Mesh(heightField(model.whole("geom_dataid", geom)));
            case ELLIPSOID -> {
                losses.add("the roundness of ellipsoids, which become hulls", model.name("geom", geom));
                yield new Shape.Hull(Convex.of(ellipsoid(geom)).points());
            }
        };
    }

    private TriangleMesh ellipsoid(int geom) {
        return Meshes.stretched(Tessellation.mesh(new Shape.Sphere(1)), model.triple("geom_size", 3 * geom));
    }

    /** A graph starts with its vertex and face counts, then each vertex's first edge, then its index in the mesh. */
    private Shape hull(int geom, int id) {
        TriangleMesh mesh = mesh(geom);
        int graph = model.whole("mesh_graphadr", id);
        if (graph < 0) {
            return ConvexHull.of(Convex.of(mesh).points()).toShape();
        }
        int count = model.whole("mesh_graph", graph);
        return new Shape.Hull(IntStream.of(model.wholes("mesh_graph", graph + 2 + count, count))
                .mapToObj(mesh::point)
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray());
    }

    private TriangleMesh mesh(int geom) {
        return meshes.computeIfAbsent(
                model.whole("geom_dataid", geom),
                id -> new TriangleMesh(
                        model.floats(
                                "mesh_vert", 3 * model.whole("mesh_vertadr", id), 3 * model.whole("mesh_vertnum", id)),
                        model.wholes(
                                "mesh_face",
                                3 * model.whole("mesh_faceadr", id),
                                3 * model.whole("mesh_facenum", id))));
    }

    private TriangleMesh heightField(int id) {
        int rows = model.whole("hfield_nrow", id);
        int columns = model.whole("hfield_ncol", id);
        Vec3 size = model.triple("hfield_size", 4 * id);
        float[] heights = model.floats("hfield_data", model.whole("hfield_adr", id), rows * columns);
        float[] points = new float[3 * heights.length];
        for (int at = 0; at < heights.length; at++) {
            int row = at / columns;
            points[3 * at] = (float) (size.x() * (2.0 * (at % columns) / (columns - 1) - 1));
            points[3 * at + 1] = (float) (size.y() * (2.0 * row / (rows - 1) - 1));
            points[3 * at + 2] = (float) (size.z() * heights[at]);
        }
        return new TriangleMesh(
                points,
                IntStream.range(0, (rows - 1) * columns)
                        .filter(at -> at % columns < columns - 1)
                        .flatMap(at -> IntStream.of(at, at + 1, at + columns + 1, at, at + columns + 1, at + columns))
                        .toArray());
    }
}
