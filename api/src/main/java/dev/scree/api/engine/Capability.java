package dev.scree.api.engine;

import java.util.Locale;

/** Something an engine can simulate. Later releases may add more. */
public enum Capability {
    SPHERE,
    BOX,
    CAPSULE,
    CYLINDER,
    CONE,
    PLANE,
    HULL,
    /** Several colliders on one body. */
    COMPOUND,
    /** Concave meshes on bodies that are not dynamic. */
    TRIANGLE_MESH,
    KINEMATIC,
    FIXED_JOINT,
    REVOLUTE_JOINT,
    PRISMATIC_JOINT,
    SPHERICAL_JOINT,
    /** Pairs of bodies that pass through each other. */
    COLLISION_FILTER,
    /** Static friction that differs from dynamic friction. */
    STATIC_FRICTION,
    RESTITUTION,
    /** Without it, the simulator brakes spin between frames. */
    ROLLING_RESISTANCE,
    /** Continuous collision detection, as a setting. */
    CCD,
    /** Elastic solids of tetrahedra. */
    DEFORMABLE,
    /**
     * Joints that run as trees in reduced coordinates, with their drives, damping, friction and mimics. Such an engine gets
     * frames that meet, and beside the trees only fixed joints, and spherical ones between bodies that are in no tree.
     */
    ARTICULATION,
    /** A cone on a spherical joint of an articulation. Without it, hinges stand in. */
    SWING_LIMIT,
    /** Without it, a hinge's armature is added to the inertia of its link. */
    ARMATURE,
    /** Without it, the simulator slows bodies between frames. */
    BODY_DAMPING;

    /** The name that users see, such as {@code triangle-mesh}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
