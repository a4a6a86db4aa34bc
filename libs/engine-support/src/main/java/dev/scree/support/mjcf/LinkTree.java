package dev.scree.support.mjcf;

import dev.scree.api.engine.EngineException;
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

/** Arranges a scene's bodies and joints, in whatever order and direction they were written, as trees of links. */
final class LinkTree {
    /** MuJoCo's XML parser nests 500 elements at most. */
    private static final int DEEPEST = 400;

    private final Scene scene;
    private final MjcfLink world = new MjcfLink(Joint.WORLD, null, false, new ArrayList<>());
    private final Map<Integer, List<Joint>> jointsByBody = new HashMap<>();
    private final Set<Joint> placed = new HashSet<>();
    private final int[] linkCounts;

    LinkTree(Scene scene) {
        this.scene = scene;
        linkCounts = new int[scene.bodies().size()];
        for (Joint joint : scene.joints()) {
            if (isDynamic(joint.bodyA()) || isDynamic(joint.bodyB())) {
                jointsByBody
                        .computeIfAbsent(joint.bodyA(), body -> new ArrayList<>())
                        .add(joint);
                jointsByBody
                        .computeIfAbsent(joint.bodyB(), body -> new ArrayList<>())
                        .add(joint);
            }
        }
        // What cannot be moved by a joint must be a root, so those trees grow first.
        List<MjcfLink> anchors = new ArrayList<>(List.of(world));
        IntStream.range(0, linkCounts.length)
                .filter(body -> !isDynamic(body))
                .forEach(body -> anchors.add(attach(world, body, null)));
        grow(anchors);
        for (int body = 0; body < linkCounts.length; body++) {
            if (linkCounts[body] == 0) {
                grow(List.of(attach(world, body, null)));
            }
        }
    }

    List<MjcfLink> roots() {
        return world.children();
    }

    /** How many links share a body's mass. */
    int linkCount(int body) {
        return linkCounts[body];
    }

    private void grow(List<MjcfLink> roots) {
        List<MjcfLink> level = roots;
        for (int depth = 0; !level.isEmpty(); depth++) {
            if (depth > DEEPEST) {
                throw new EngineException(
                        EngineException.Kind.REFUSED,
                        "MuJoCo cannot load a chain of more than " + DEEPEST + " joints; merge some of its links");
            }
            level = level.stream()
                    .flatMap(parent -> childrenOf(parent).stream())
                    .filter(child -> !child.twin())
                    .toList();
        }
    }

    private List<MjcfLink> childrenOf(MjcfLink parent) {
        List<MjcfLink> children = new ArrayList<>();
        for (Joint joint : jointsByBody.getOrDefault(parent.body(), List.of())) {
            if (placed.add(joint)) {
                children.add(attach(parent, joint.bodyA() == parent.body() ? joint.bodyB() : joint.bodyA(), joint));
            }
        }
        return children;
    }

    private MjcfLink attach(MjcfLink parent, int body, @Nullable Joint joint) {
        MjcfLink link = new MjcfLink(body, joint, linkCounts[body] > 0, new ArrayList<>());
        linkCounts[body]++;
        parent.children().add(link);
        return link;
    }

    private boolean isDynamic(int body) {
        return body != Joint.WORLD && scene.bodies().get(body).motion() == Body.Motion.DYNAMIC;
    }
}
