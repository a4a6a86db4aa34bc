package dev.scree.support.joints;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Bodies that joints tie together. Parents come before their children. */
public record JointTree(List<Node> nodes) {
    /** Swapping a joint's sides and reversing its axis leaves its coordinate as it was. */
    static final Pose REVERSED = new Pose(Vec3.ZERO, new Quat(0, 0, 1, 0));

    /**
     * A body in a tree.
     *
     * @param body its index in the scene; {@link Joint#WORLD} can be a root
     * @param joint what ties it to its parent, which is side A; none for the root
     * @param coordinate the index of that joint's first coordinate in the scene
     */
    public record Node(int body, @Nullable Joint joint, int coordinate) {
        static Node below(int parent, Joint joint, int coordinate) {
            Joint down = joint.bodyA() == parent
                    ? joint
                    : joint.toBuilder()
                            .bodyA(parent)
                            .bodyB(joint.bodyA())
                            .frameA(joint.frameB().times(REVERSED))
                            .frameB(joint.frameA().times(REVERSED))
                            .build();
            return new Node(down.bodyB(), down, coordinate);
        }

        /** The joint of any node but the root. */
        public Joint inbound() {
            return Objects.requireNonNull(joint);
        }

        /** That of a hinge or a slide. */
        public Optional<Coordinate> freedom() {
            return joint == null
                    ? Optional.empty()
                    : joint.coordinates().stream().findFirst();
        }

        /** The value of that at the start; 0 without one. */
        public double start(List<Body> bodies) {
            return freedom()
                    .map(only -> Kinematics.along(only, Kinematics.offset(bodies, inbound())))
                    .orElse(0.0);
        }
    }

    public int root() {
        return nodes.get(0).body;
    }

    /** All nodes but the root. */
    public List<Node> branches() {
        return nodes.subList(1, nodes.size());
    }

    public boolean isJointed() {
        return nodes.size() > 1;
    }

    /** The body that names the tree's file. */
    public int firstBody() {
        return root() == Joint.WORLD ? nodes.get(1).body : root();
    }
}
