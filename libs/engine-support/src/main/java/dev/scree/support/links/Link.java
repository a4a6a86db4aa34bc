package dev.scree.support.links;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Solid;
import java.util.List;
import java.util.Optional;

/**
 * A link as its file states it. All but its pose is in its own frame, and its parts have names of their own as their paths.
 *
 * @param parent an index among the links, or {@link #FREE}
 * @param inertial as stated, so perhaps of no mass, or impossible
 * @param joints those to its parent, from the parent outwards, and none for a weld. Frame A is where frame B is at zero.
 */
public record Link(
        String name,
        int parent,
        Pose pose,
        Optional<Solid> inertial,
        List<Joint> joints,
        List<Collider> colliders,
        List<Visual> visuals) {
    public static final int FREE = -1;

    /** Starts one of {@link #joints()}, whose sides are set later. */
    public static Joint.Builder joint(String name, Joint.Type type) {
        return Joint.builder(name, type, Joint.WORLD, 0);
    }

    boolean isWelded() {
        return parent != FREE && joints.stream().allMatch(joint -> joint.type() == Joint.Type.FIXED);
    }

    double massKg() {
        return inertial.map(Solid::mass).filter(mass -> mass > 0).orElse(0.0);
    }
}
