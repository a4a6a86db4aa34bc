package dev.scree.support.scene;

import dev.scree.api.UncheckableException;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Bodies that joints tie together, and that make one file. Parents come before their children. */
public record JointTree(List<Node> nodes) {
    /**
     * A body in a tree.
     *
     * @param body its index in the scene; {@link Joint#WORLD} can be a root
     * @param joint what ties it to its parent; none for the root
     */
    public record Node(int body, @Nullable Joint joint) {}

    /** What no joint can move is a root, and the world is one if a joint holds on to it. */
    public static List<JointTree> allOf(Scene scene) {
        Map<Integer, List<Joint>> jointsByBody = new HashMap<>();
        for (Joint joint : scene.joints()) {
            if (isDynamic(scene, joint.bodyA()) || isDynamic(scene, joint.bodyB())) {
                for (int side : List.of(joint.bodyA(), joint.bodyB())) {
                    jointsByBody
                            .computeIfAbsent(side, body -> new ArrayList<>())
                            .add(joint);
                }
            }
        }
        int count = scene.bodies().size();
        int[] order = IntStream.concat(
                        IntStream.range(jointsByBody.containsKey(Joint.WORLD) ? Joint.WORLD : 0, count)
                                .filter(body -> !isDynamic(scene, body)),
                        IntStream.range(0, count).filter(body -> isDynamic(scene, body)))
                .toArray();
        Set<Integer> placed = new HashSet<>();
        List<JointTree> trees = new ArrayList<>();
        for (int body : order) {
            if (placed.add(body)) {
                JointTree tree = new JointTree(new ArrayList<>(List.of(new Node(body, null))));
                tree.grow(scene, jointsByBody, placed);
                trees.add(tree);
            }
        }
        return trees;
    }

    public int root() {
        return nodes.get(0).body;
    }

    /** The body that names the tree's file. */
    public int firstBody() {
        return root() == Joint.WORLD ? nodes.get(1).body : root();
    }

    private void grow(Scene scene, Map<Integer, List<Joint>> jointsByBody, Set<Integer> placed) {
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            for (Joint next : jointsByBody.getOrDefault(node.body, List.of())) {
                if (next.equals(node.joint)) {
                    continue;
                }
                int child = next.bodyA() == node.body ? next.bodyB() : next.bodyA();
                if (!isDynamic(scene, child) || !placed.add(child)) {
                    throw new UncheckableException(
                            "The joint " + next.path()
                                    + " closes a loop, which URDF cannot hold. Remove a joint of the loop, or use another format or --settings tuned.");
                }
                nodes.add(new Node(child, next));
            }
        }
    }

    private static boolean isDynamic(Scene scene, int body) {
        return body != Joint.WORLD && scene.bodies().get(body).motion() == Body.Motion.DYNAMIC;
    }

    /** Of the angles that the start stands for, the one nearest to the middle of the range. */
    public static double startAngle(Joint joint, Pose offset) {
        double middle = (joint.lowerLimit() + joint.upperLimit()) / 2;
        double near = Double.isFinite(middle) ? middle : 0;
        double angle =
                2 * StrictMath.atan2(offset.rotation().x(), offset.rotation().w());
        return near + Math.IEEEremainder(angle - near, 2 * Math.PI);
    }

    /** The joint's frame on one of its bodies, in the world at the start. */
    public static Pose frameInWorld(Scene scene, Joint joint, int body) {
        Pose frame = body == joint.bodyB() ? joint.frameB() : joint.frameA();
        return body == Joint.WORLD ? frame : scene.bodies().get(body).pose().times(frame);
    }
}
