package dev.scree.usd.physics;

import dev.scree.usd.stage.Prim;
import java.util.List;

/** The names of UsdPhysics that several classes need. */
public final class Schemas {
    public static final String RIGID_BODY = "PhysicsRigidBodyAPI";
    public static final String COLLISION = "PhysicsCollisionAPI";
    public static final String MESH_COLLISION = "PhysicsMeshCollisionAPI";
    public static final String MESH_MERGE = "PhysxMeshMergeCollisionAPI";
    public static final String MASS = "PhysicsMassAPI";
    public static final String MATERIAL_BINDING = "MaterialBindingAPI";
    public static final String MATERIAL = "PhysicsMaterialAPI";
    public static final String ARTICULATION_ROOT = "PhysicsArticulationRootAPI";
    public static final List<String> JOINT_SIDES = List.of("physics:body0", "physics:body1");

    private Schemas() {}

    public static boolean isEnabledBody(Prim prim) {
        return prim.hasApi(RIGID_BODY) && prim.flag("physics:rigidBodyEnabled", true);
    }

    static boolean isBodyOrCollider(Prim prim) {
        return prim.hasApi(RIGID_BODY) || prim.hasApi(COLLISION);
    }
}
