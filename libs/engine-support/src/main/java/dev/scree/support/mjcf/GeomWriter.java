package dev.scree.support.mjcf;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes colliders as geoms, and remembers each geom in MuJoCo's order. */
public final class GeomWriter {
    /** MuJoCo's loading time grows with the square of the geoms, and is about a minute here. */
    private static final int MOST_TRIANGLES = 30_000;

    /** The depth of a triangle's prism, as a share of the bodies' thickness. */
    private static final double PRISM_DEPTH = 0.02;

    private final MjcfEdition edition;
    private final MjcfElement assets;
    private final double thicknessM;
    private final Set<String> substitutions;
    private final IdentityHashMap<Shape.Hull, String> meshNames = new IdentityHashMap<>();
    private final List<Material> materials = new ArrayList<>();
    private final Map<Integer, Facet> facets = new LinkedHashMap<>();

    GeomWriter(MjcfEdition edition, MjcfElement assets, double thicknessM, Set<String> substitutions) {
        this.edition = edition;
        this.assets = assets;
        this.thicknessM = thicknessM;
        this.substitutions = substitutions;
    }

    /** The material of each geom. */
    public List<Material> materials() {
        return materials;
    }

    /** The triangles of meshes, by geom. */
    public Map<Integer, Facet> facets() {
        return facets;
    }

    void write(Body body, MjcfElement link) {
        Pose toLink = MjcfLink.frameOf(body).inverse();
        for (Collider collider : body.colliders()) {
            Pose pose = toLink.times(collider.pose());
            if (collider.shape() instanceof Shape.Mesh mesh && body.motion() != Body.Motion.DYNAMIC) {
                Optional<HeightField> field = edition.standsAlone() && body.motion() == Body.Motion.STATIC
                        ? HeightField.of(mesh.triangles(), body.pose().times(collider.pose()))
                        : Optional.empty();
                if (field.isPresent()) {
                    writeField(field.get(), collider, body, link);
                } else {
                    writePrisms(mesh.triangles(), pose, collider, body, link);
                }
            } else {
                describe(collider, addGeom(collider, body, link).place(pose));
            }
            if (collider.restOffsetM().orElse(0) != 0) {
                substitutions.add("Rest offsets are left out: colliders rest on their surfaces.");
            }
        }
    }

    private MjcfElement addGeom(Collider collider, Body body, MjcfElement link) {
        materials.add(collider.material());
        MjcfElement geom = link.add("geom");
        Material surface = edition.surface(collider, body, geom);
        double rolling = surface.rollingResistanceM();
        geom.set("condim", rolling > 0 ? 6 : 3).numbers("friction", surface.dynamicFriction(), rolling, rolling);
        // Two geoms collide only if one has a type, so a pair needs a dynamic body.
        return body.motion() == Body.Motion.DYNAMIC ? geom : geom.set("contype", 0);
    }

    private void describe(Collider collider, MjcfElement geom) {
        Shape shape = collider.shape();
        if (shape instanceof Shape.Sphere sphere) {
            geom.set("type", "sphere").numbers("size", sphere.radiusM());
        } else if (shape instanceof Shape.Box box) {
            geom.set("type", "box").vector("size", box.halfExtentsM());
        } else if (shape instanceof Shape.Capsule capsule) {
            geom.set("type", "capsule").numbers("size", capsule.radiusM(), capsule.halfHeightM());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            geom.set("type", "cylinder").numbers("size", cylinder.radiusM(), cylinder.halfHeightM());
        } else if (shape instanceof Shape.Plane) {
            geom.set("type", "plane").numbers("size", 0, 0, 1);
        } else if (shape instanceof Shape.Hull hull) {
            geom.set("type", "mesh").set("mesh", meshNames.computeIfAbsent(hull, this::addMesh));
        } else {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "MuJoCo has no shape for " + collider.path() + "; give it convex hulls");
        }
    }

    private void writeField(HeightField field, Collider collider, Body body, MjcfElement link) {
        String name = nextMeshName();
        field.describe(assets.add("hfield").set("name", name), thicknessM);
        addGeom(collider, body, link)
                .place(body.pose().times(MjcfLink.frameOf(body)).inverse().times(field.pose()))
                .set("type", "hfield")
                .set("hfield", name);
        substitutions.add(
                "A mesh on a level grid is a height field. MuJoCo splits its cells along its own diagonals, and those of the rim are as wide as the rest.");
    }

    /** MuJoCo collides only a mesh's hull, so each triangle becomes a thin solid that lies behind it. */
    private void writePrisms(TriangleMesh mesh, Pose pose, Collider collider, Body body, MjcfElement link) {
        if (facets.size() + mesh.triangleCount() > MOST_TRIANGLES) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    collider.path() + " takes the scene past the " + MOST_TRIANGLES
                            + " collision triangles that MuJoCo can load; use a coarser collider");
        }
        for (Facet facet : Facet.allOf(mesh, pose)) {
            facets.put(materials.size(), facet);
            String name = nextMeshName();
            MjcfElement prism = assets.add("mesh");
            // Otherwise the binding gives the mesh this name, since thousands of names in the document load slowly.
            if (edition.standsAlone()) {
                prism.set("name", name);
            }
            prism.numbers("vertex", facet.prism(PRISM_DEPTH * thicknessM));
            addGeom(collider, body, link)
                    .vector("pos", facet.center())
                    .set("type", "mesh")
                    .set("mesh", name);
        }
        substitutions.add("Each triangle of a concave mesh collides as a thin prism that lies behind it.");
    }

    private String nextMeshName() {
        return "mesh" + assets.childCount();
    }

    private String addMesh(Shape.Hull hull) {
        String name = nextMeshName();
        assets.add("mesh").set("name", name).numbers("vertex", hull.pointsM());
        return name;
    }
}
