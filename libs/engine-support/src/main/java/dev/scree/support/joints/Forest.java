package dev.scree.support.joints;

import dev.scree.api.engine.EngineException;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scene's bodies as trees, in whatever order and direction its joints were written. A body without joints is a tree too.
 * What no joint can move is a root, and the world is one if a joint holds on to it.
 */
public final class Forest {
    private final List<Body> bodies;
    private final List<Joint> joints;
    private final int[] firstCoordinates;
    private final Map<Integer, List<Integer>> jointsByBody = new HashMap<>();
    private final Map<Integer, JointTree> treeOfBody = new HashMap<>();
    private final BitSet used = new BitSet();
    private final List<JointTree> trees = new ArrayList<>();
    private final List<Joint> loops = new ArrayList<>();

    public Forest(Scene scene) {
        this(scene.bodies(), scene.joints());
    }

    Forest(List<Body> bodies, List<Joint> joints) {
        this.bodies = bodies;
        this.joints = joints;
        firstCoordinates = new int[joints.size() + 1];
        Set<Integer> children = new HashSet<>();
        for (int at = 0; at < joints.size(); at++) {
            Joint joint = joints.get(at);
            firstCoordinates[at + 1] =
                    firstCoordinates[at] + joint.coordinates().size();
            if (joint.closesLoop()) {
                loops.add(joint);
            } else if (isDynamic(joint.bodyA()) || isDynamic(joint.bodyB())) {
                children.add(joint.bodyB());
                for (int side : List.of(joint.bodyA(), joint.bodyB())) {
                    jointsByBody
                            .computeIfAbsent(side, body -> new ArrayList<>())
                            .add(at);
                }
            }
        }
        IntStream.range(jointsByBody.containsKey(Joint.WORLD) ? Joint.WORLD : 0, bodies.size())
                .filter(body -> !isDynamic(body))
                .forEach(this::grow);
        // A robot's base is the body that no joint names as its child.
        IntStream.range(0, bodies.size())
                .filter(body -> !children.contains(body))
                .forEach(this::grow);
        IntStream.range(0, bodies.size()).forEach(this::grow);
    }

    public List<JointTree> trees() {
        return trees;
    }

    public List<JointTree> jointed() {
        return trees.stream().filter(JointTree::isJointed).toList();
    }

    /** The joints that are in no tree. */
    public List<Joint> loops() {
        return loops;
    }

    /** The same, for an engine, which can hold only those that unfolding has prepared. */
    public List<Joint> constraints() {
        loops.stream().filter(joint -> !joint.closesLoop()).findFirst().ifPresent(joint -> {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    joint.path() + " closes a loop; open the scene through the Simulator, which prepares those");
        });
        return loops;
    }

    public JointTree treeOf(int body) {
        return Objects.requireNonNull(treeOfBody.get(body));
    }

    /** Whether it is dynamic, and in a tree with others. */
    public boolean isLink(int body) {
        return isDynamic(body) && treeOf(body).isJointed();
    }

    /** Whether nothing holds the tree's root in place. */
    public boolean floats(JointTree tree) {
        return isDynamic(tree.root());
    }

    /** Whether it floats, and balls are its only joints. */
    public boolean isRope(JointTree tree) {
        return floats(tree)
                && tree.isJointed()
                && Stream.concat(
                                tree.branches().stream().map(JointTree.Node::inbound),
                                loops.stream().filter(joint -> holds(tree, joint)))
                        .allMatch(joint -> joint.type() == Joint.Type.SPHERICAL);
    }

    /** Whether either side of a joint is in the tree. */
    public boolean holds(JointTree tree, Joint joint) {
        return Stream.of(joint.bodyA(), joint.bodyB())
                .anyMatch(side -> treeOf(side).root() == tree.root());
    }

    private void grow(int root) {
        if (treeOfBody.containsKey(root)) {
            return;
        }
        JointTree tree = new JointTree(new ArrayList<>(List.of(new JointTree.Node(root, null, -1))));
        trees.add(tree);
        treeOfBody.put(root, tree);
        for (int at = 0; at < tree.nodes().size(); at++) {
            int parent = tree.nodes().get(at).body();
            for (int index : jointsByBody.getOrDefault(parent, List.of())) {
                if (!used.get(index)) {
                    used.set(index);
                    JointTree.Node child = JointTree.Node.below(parent, joints.get(index), firstCoordinates[index]);
                    if (isDynamic(child.body()) && treeOfBody.putIfAbsent(child.body(), tree) == null) {
                        tree.nodes().add(child);
                    } else {
                        loops.add(joints.get(index));
                    }
                }
            }
        }
    }

    private boolean isDynamic(int body) {
        return Kinematics.isDynamic(bodies, body);
    }
}
