package dev.scree.usd.findings;

import dev.scree.api.asset.Finding;

/** The rules, each with its code and the fix that it offers. */
enum FormatRule {
    HAS_BODY(
            "RB.001",
            "Apply PhysicsRigidBodyAPI to the prim that should move, and set defaultPrim to it or an ancestor."),
    BODY_IS_XFORMABLE("RB.003", "Make the prim an Xform."),
    BODY_NOT_IN_INSTANCE("RB.005", "Move the API to the instance's own prim, or turn instanceable off."),
    NESTED_RESETS("RB.006", "Move it out of the other body, or start its xformOpOrder with !resetXformStack!."),
    MASS_GIVEN("RB.007", "Apply PhysicsMassAPI and set physics:mass."),
    INERTIA(
            "RB.008",
            "Correct physics:diagonalInertia and physics:principalAxes, or remove them to have them computed."),
    NO_SKEW("RB.009", "Bake the non-uniform scale of its ancestors into the geometry."),
    HIDDEN_IS_GUIDE("RB.010", "Set its purpose to guide."),
    MASS_POSITIVE("RB.011", "Give a positive, finite value."),
    NESTED_JOINTED("RB.012", "Add a joint between them, or remove one PhysicsRigidBodyAPI."),
    HAS_COLLIDER("RB.013", "Apply PhysicsCollisionAPI to geometry at or below it."),
    UNMOVED(
            "RB.UNMOVED",
            "Move it below a prim with PhysicsRigidBodyAPI, or give it a collider if it is meant to stand still."),
    MASS_UNUSED("MASS.UNUSED", "Put the mass or density on the rigid body's own prim, or on a collider that counts."),
    DENSITY_UNIT("MASS.DENSITY", "Give the density in the stage's units: 1 g/cm3 is 1000 kg/m3."),
    SIZE_UNIT("MASS.SIZE", "Set metersPerUnit to the unit that the asset was modelled in, or state physics:mass."),
    COLLIDER_IS_GEOMETRY("RB.COL.001", "Apply it to each mesh or shape instead."),
    MESH_COLLISION_ON_MESH("RB.COL.002", "Apply it only to a Mesh, together with PhysicsCollisionAPI."),
    UNIFORM_LOCAL_SCALE("RB.COL.003", "Set radius and height instead of a scale, or use a mesh."),
    UNIFORM_WORLD_SCALE("RB.COL.004", "Make the scale of its ancestors uniform, or use a mesh."),
    APPROXIMATION(
            "COL.APPROX",
            "Apply PhysicsMeshCollisionAPI and set physics:approximation to convexHull, convexDecomposition or sdf."),
    HAS_MATERIAL("PMT.001", "Bind a Material that has PhysicsMaterialAPI with material:binding:physics."),
    BINDING_API("PMT.API", "Apply MaterialBindingAPI to the collider too."),
    MATERIAL_RANGE(
            "PMT.RANGE",
            "Keep friction and density at 0 or more and restitution from 0 to 1, and combine by average, min, multiply or max."),
    Z_UP("UN.006", "Turn the geometry and set upAxis to Z."),
    METRES("UN.007", "Scale the geometry and set metersPerUnit to 1."),
    MANIFOLD("VG.007", "Separate the faces that share such an edge."),
    TOPOLOGY("VG.014", "Export the mesh again."),
    NO_EMPTY_FACES("VG.019", "Merge points that coincide, and delete the faces that collapse."),
    WINDING("VG.029", "Make all faces point outwards."),
    TARGET_EXISTS("JT.002", "Correct the path, or clear the relationship to mean the world."),
    ONE_TARGET("JT.003", "Name one prim on each side."),
    LIMITS(
            "JT.LIMITS",
            "Give physics:lowerLimit the smaller number and physics:upperLimit the larger, in degrees for a hinge."),
    DRIVE("JT.DRIVE", "Give a drive gains of 0 or more, a maxForce above 0, and a target within the joint's limits."),
    SIDE_IS_BODY(
            "JT.BODY",
            "Apply PhysicsRigidBodyAPI to it if it should move; if not, leave that side of the joint empty.");

    private final String code;
    private final String fix;

    FormatRule(String code, String fix) {
        this.code = code;
        this.fix = fix;
    }

    String code() {
        return code;
    }

    String fix() {
        return fix;
    }

    Finding.Effect effect(boolean isError) {
        return switch (this) {
            case HAS_COLLIDER -> Finding.Effect.CONTACT;
            case UNIFORM_LOCAL_SCALE, UNIFORM_WORLD_SCALE -> isError ? Finding.Effect.CONTACT : Finding.Effect.NONE;
            default -> Finding.Effect.NONE;
        };
    }
}
