package dev.scree.usd.physics;

import dev.scree.usd.geom.Affine;
import dev.scree.usd.geom.MaterialBindings;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.MeshLibrary;
import dev.scree.usd.geom.PlacedGeometry;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.geom.Types;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.stage.Membership;
import dev.scree.usd.stage.Prim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the colliders of a stage. */
final class Colliders {
    private static final String MERGED = "collection:collisionmeshes";

    private final StageUnits units;
    private final MeshLibrary meshes;
    private final MaterialBindings bindings = new MaterialBindings("physics");
    private final Map<PhysicsMaterial, PhysicsMaterial> materials = new HashMap<>();
    private final List<ColliderPrim> found = new ArrayList<>();
    private final List<PlacedPrim> unsupported = new ArrayList<>();

    Colliders(List<PlacedPrim> prims, StageUnits units, MeshLibrary meshes) {
        this.units = units;
        this.meshes = meshes;
        for (PlacedPrim placed : prims) {
            if (placed.prim().hasApi(Schemas.COLLISION) && !DeformablePrim.isSimulationMesh(placed.prim())) {
                if (merges(placed.prim())) {
                    addMerged(placed, prims);
                } else {
                    geometryOf(placed).forEach(geometry -> add(geometry, placed.prim()));
                }
            }
        }
    }

    static boolean merges(Prim prim) {
        return prim.hasApi(Schemas.MESH_MERGE)
                && !prim.targets(MERGED + ":includes").isEmpty();
    }

    /** Disabled ones too, since they have mass. */
    List<ColliderPrim> found() {
        return found;
    }

    /** Enabled colliders of a type that Scree has no shape for. */
    List<PlacedPrim> unsupported() {
        return unsupported;
    }

    /** CollisionAPI on a group passes to the geometry below, unless something there has physics of its own. */
    private static List<PlacedPrim> geometryOf(PlacedPrim placed) {
        if (Types.isGeometry(placed.prim())) {
            return List.of(placed);
        }
        List<PlacedPrim> below = placed.subtree().subList(1, placed.subtree().size());
        return below.stream().anyMatch(other -> Schemas.isBodyOrCollider(other.prim()))
                ? List.of()
                : below.stream().filter(other -> Types.isGeometry(other.prim())).toList();
    }

    /** The meshes of a collection, wherever they lie, collide as one. */
    private void addMerged(PlacedPrim placed, List<PlacedPrim> all) {
        Prim prim = placed.prim();
        StagePhysics.requireFinite(placed);
        Membership members = Membership.of(prim.stage(), prim.path().property(MERGED));
        Map<Prim, Affine> parts = new LinkedHashMap<>();
        prim.targets(MERGED + ":includes").stream()
                .flatMap(target -> placed
                        .find(target)
                        .map(PlacedPrim::subtree)
                        .orElse(target.kind() == UsdPath.Kind.PROPERTY ? all : List.of())
                        .stream())
                .filter(part -> Types.isGeometry(part.prim())
                        && members.contains(part.prim().path()))
                .forEach(part -> {
                    StagePhysics.requireFinite(part);
                    if (part.prim().typeName().equals("Mesh")) {
                        parts.put(part.prim(), part.world());
                    } else {
                        prim.stage().warnings().add("Only meshes are merged into a collider, as in PhysX", part);
                    }
                });
        Affine frame = Affine.translation(placed.world().origin())
                .times(Affine.of(placed.world().rigid().rotation()));
        MeshForm form = new MeshForm(meshes.merged(parts, frame.inverse()), frame, approximation(prim));
        found.add(new ColliderPrim(placed, prim, form, prim.flag("physics:collisionEnabled", true), material(prim)));
    }

    private void add(PlacedPrim placed, Prim settings) {
        Prim prim = placed.prim();
        StagePhysics.requireFinite(placed);
        if (!settings.equals(prim)
                && !settings.hasApi(Schemas.RIGID_BODY)
                && AuthoredMass.of(settings).hasWeight()) {
            prim.stage().warnings().add("A mass or density on a group of colliders is ignored", settings);
        }
        boolean enabled = settings.flag("physics:collisionEnabled", true);
        Optional<PlacedGeometry> form = PlacedGeometry.of(
                prim, placed.world(), approximation(settings.hasApi(Schemas.MESH_COLLISION) ? settings : prim), meshes);
        if (form.isPresent()) {
            found.add(new ColliderPrim(placed, settings, form.get(), enabled, material(prim)));
        } else if (enabled) {
            unsupported.add(placed);
            prim.stage()
                    .warnings()
                    .add(
                            "Colliders of type " + prim.typeName()
                                    + (prim.typeName().endsWith("_1") ? " with two different radii" : "")
                                    + " are not supported, and are left out",
                            placed);
        }
    }

    private static String approximation(Prim prim) {
        return prim.hasApi(Schemas.MESH_COLLISION)
                ? prim.text("physics:approximation", MeshForm.EXACT)
                : MeshForm.EXACT;
    }

    private @Nullable PhysicsMaterial material(Prim prim) {
        for (Prim child : prim.children()) {
            if (child.typeName().equals("GeomSubset")
                    && !child.targets("material:binding:physics").isEmpty()) {
                prim.stage().warnings().add("Physics materials on face subsets are ignored", child);
            }
        }
        return bindings.material(prim)
                .filter(bound -> bound.hasApi(Schemas.MATERIAL))
                .map(bound -> {
                    PhysicsMaterial material = PhysicsMaterial.of(bound, units);
                    if (!material.isInRange()) {
                        prim.stage()
                                .warnings()
                                .add(
                                        "Material values that are out of range are replaced by the nearest valid ones",
                                        bound.path());
                    }
                    return materials.computeIfAbsent(material, same -> same);
                })
                .orElse(null);
    }
}
