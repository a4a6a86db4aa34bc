package dev.scree.usd.physics;

import dev.scree.api.InputException;
import dev.scree.api.math.Vec3;
import dev.scree.usd.geom.MeshLibrary;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.stage.Prim;
import dev.scree.usd.stage.Stage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that a stage says about rigid bodies. Lists are in the stage's order.
 *
 * @param prims every live prim
 * @param staticColliders the enabled colliders that no enabled body owns
 * @param unsupportedColliders enabled colliders of a type that Scree has no shape for
 */
public record StagePhysics(
        Stage stage,
        StageUnits units,
        MeshLibrary meshes,
        List<PlacedPrim> prims,
        Vec3 gravityMps2,
        List<RigidBody> bodies,
        List<ColliderPrim> staticColliders,
        List<PlacedPrim> unsupportedColliders,
        List<JointPrim> joints,
        Linkage linkage) {
    private static final double EARTH_GRAVITY_MPS2 = 9.81;

    /**
     * Reads a stage, and adds to its warnings.
     *
     * @throws InputException if a collider's mesh is broken, a number is not finite, or a dynamic body is flat
     */
    public static StagePhysics of(Stage stage) {
        StageUnits units = StageUnits.of(stage);
        MeshLibrary meshes = new MeshLibrary(stage);
        List<PlacedPrim> prims = Traversal.of(stage, units);
        Colliders colliders = new Colliders(prims, units, meshes);
        Map<PlacedPrim, List<ColliderPrim>> owned = new LinkedHashMap<>();
        prims.stream()
                .filter(placed -> Schemas.isEnabledBody(placed.prim()))
                .forEach(body -> owned.put(body, new ArrayList<>(1)));
        List<ColliderPrim> unowned = new ArrayList<>();
        colliders.found().forEach(collider -> owned.getOrDefault(
                        collider.placed().body(), unowned)
                .add(collider));
        List<RigidBody> bodies = new ArrayList<>();
        owned.forEach((body, parts) -> bodies.add(RigidBody.of(body, parts, units)));
        List<JointPrim> joints = prims.stream()
                .filter(placed -> placed.prim().typeName().endsWith("Joint"))
                .flatMap(placed -> JointPrim.of(placed, units).stream())
                .toList();
        prims.forEach(Unsupported::warn);
        return new StagePhysics(
                stage,
                units,
                meshes,
                prims,
                gravity(prims, units),
                bodies,
                unowned.stream().filter(ColliderPrim::enabled).toList(),
                colliders.unsupported(),
                joints,
                new Linkage(joints));
    }

    /** The enabled colliders: those of each body, then the static ones. */
    public Stream<ColliderPrim> colliders() {
        return Stream.concat(
                bodies.stream().flatMap(body -> body.colliders().stream()).filter(ColliderPrim::enabled),
                staticColliders.stream());
    }

    /** The bodies that belong to an articulation, by the prim that starts it. */
    public Map<PlacedPrim, Set<PlacedPrim>> articulations() {
        Map<PlacedPrim, Set<PlacedPrim>> articulations = new LinkedHashMap<>();
        prims.stream()
                .filter(placed -> placed.prim().hasApi(Schemas.ARTICULATION_ROOT))
                .forEach(root -> articulations.put(root, linkage.articulation(root, joints)));
        return articulations;
    }

    static void requireFinite(PlacedPrim placed) {
        if (!placed.world().isFinite()) {
            throw placed.prim()
                    .error("its transform is not finite", "Check the transform ops on it and on its ancestors");
        }
    }

    private static Vec3 gravity(List<PlacedPrim> prims, StageUnits units) {
        List<Prim> scenes = prims.stream()
                .map(PlacedPrim::prim)
                .filter(prim -> prim.typeName().equals("PhysicsScene"))
                .toList();
        if (scenes.isEmpty()) {
            return units.up().times(-EARTH_GRAVITY_MPS2);
        }
        Prim first = scenes.get(0);
        scenes.stream().skip(1).forEach(other -> first.stage()
                .warnings()
                .add("All bodies are simulated in the first PhysicsScene, and the others are ignored", other));
        if (!first.flag("newton:gravityEnabled", true) || !first.flag("mjc:flag:gravity", true)) {
            return Vec3.ZERO;
        }
        Vec3 direction = first.vector("physics:gravityDirection", Vec3.ZERO);
        double magnitude = first.number("physics:gravityMagnitude", -1);
        Vec3 gravity = (direction.length() == 0 ? units.up().times(-1) : direction.normalized())
                .times(magnitude < 0 ? EARTH_GRAVITY_MPS2 : magnitude * units.metersPerUnit());
        if (!gravity.isFinite()) {
            throw first.error(
                    "its gravity is not finite", "Correct physics:gravityDirection and physics:gravityMagnitude");
        }
        return gravity;
    }
}
