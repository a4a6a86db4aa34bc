package dev.scree.support.joints;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The speeds of a tree's joints that bring each body, from the root down, nearest to a velocity. */
public final class JointSpeeds {
    private JointSpeeds() {}

    private record Twist(Vec3 center, Vec3 linear, Vec3 angular) {
        Vec3 velocityAt(Vec3 point) {
            return linear.plus(angular.cross(point.minus(center)));
        }
    }

    /** For each branch, its speed against its parent in the axes of its joint's frame B. A hinge or a slide has only X. */
    public static List<Vec3> of(JointTree tree, List<Body> bodies, BodyStates wanted) {
        Map<Integer, Twist> reached = new HashMap<>();
        int root = tree.root();
        reached.put(
                root,
                Kinematics.isDynamic(bodies, root)
                        ? new Twist(wanted.center(root), wanted.linearVelocity(root), wanted.angularVelocity(root))
                        : new Twist(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO));
        List<Vec3> speeds = new ArrayList<>();
        for (JointTree.Node node : tree.branches()) {
            Joint joint = node.inbound();
            Twist parent = Objects.requireNonNull(reached.get(joint.bodyA()));
            Pose pose = wanted.pose(node.body(), bodies.get(node.body()));
            Pose frame = pose.times(joint.frameB());
            Solid solid = Solid.of(bodies.get(node.body()).mass().orElseThrow()).transformed(pose);
            Vec3 arm = solid.center().minus(frame.position());
            Vec3 gain = wanted.linearVelocity(node.body()).minus(parent.velocityAt(solid.center()));
            Vec3 momentum = arm.cross(gain)
                    .times(solid.mass())
                    .plus(solid.inertia()
                            .times(wanted.angularVelocity(node.body()).minus(parent.angular)));
            Vec3 axis = frame.rotation().rotate(Vec3.UNIT_X);
            SymmetricMatrix inertia = solid.inertiaAbout(frame.position());
            Vec3 slide = joint.type() == Joint.Type.PRISMATIC ? axis.times(axis.dot(gain)) : Vec3.ZERO;
            Vec3 spin = joint.type() == Joint.Type.REVOLUTE
                    ? axis.times(axis.dot(momentum) / axis.dot(inertia.times(axis)))
                    : joint.swivels() ? spinOf(momentum, inertia.eigen()) : Vec3.ZERO;
            reached.put(
                    node.body(),
                    new Twist(
                            solid.center(),
                            parent.velocityAt(solid.center()).plus(slide).plus(spin.cross(arm)),
                            parent.angular.plus(spin)));
            speeds.add(frame.rotation().inverse().rotate(slide.plus(spin)));
        }
        return speeds;
    }

    private static Vec3 spinOf(Vec3 momentum, Eigen inertia) {
        return IntStream.range(0, 3)
                .mapToObj(axis -> inertia.vector(axis)
                        .times(inertia.vector(axis).dot(momentum)
                                / inertia.values().get(axis)))
                .reduce(Vec3.ZERO, Vec3::plus);
    }
}
