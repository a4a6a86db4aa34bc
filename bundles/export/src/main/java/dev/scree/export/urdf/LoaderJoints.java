package dev.scree.export.urdf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointInertias;
import dev.scree.support.joints.JointTree;
import dev.scree.support.mjcf.MjcfLink;
import dev.scree.support.scene.Requirements;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What acts on joints and bodies, for the loader script. A link is named by its file and its name, and a joint by its child. */
final class LoaderJoints {
    private final Scene scene;
    private final RobotWriter robots;
    private final IntFunction<String> files;

    LoaderJoints(Scene scene, RobotWriter robots, IntFunction<String> files) {
        this.scene = scene;
        this.robots = robots;
        this.files = files;
    }

    Map<String, Object> json() {
        Forest forest = new Forest(scene);
        JointInertias inertias = new JointInertias(scene);
        Map<String, Object> joints = new LinkedHashMap<>();
        for (JointTree tree : forest.jointed()) {
            tree.branches().forEach(node -> node.freedom()
                    .ifPresent(only -> joints.put(only.name(), joint(node, only, inertias.least(node.coordinate())))));
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("joints", joints);
        json.put(
                "constraints",
                forest.constraints().stream()
                        .map(joint -> List.of(
                                joint.swivels() ? "ball" : "weld",
                                side(joint.bodyA(), joint.frameA()),
                                side(joint.bodyB(), joint.frameB())))
                        .toList());
        json.put(
                "damped",
                IntStream.range(0, scene.bodies().size())
                        .filter(body -> Requirements.isDamped(scene.bodies().get(body)))
                        .mapToObj(this::damped)
                        .toList());
        return json;
    }

    private Map<String, Object> joint(JointTree.Node node, Coordinate coordinate, double inertia) {
        Drive drive = coordinate.drive().orElse(Drive.toVelocity(0, 0));
        Map<String, Object> json = link(node.body());
        json.put("start", node.start(scene.bodies()));
        json.put("plain", coordinate.isPlain());
        json.put("inertia", inertia);
        json.put("damping", coordinate.damping());
        json.put("friction", coordinate.friction());
        json.put("driveStiffness", drive.stiffness());
        json.put("driveDamping", drive.damping());
        json.put("targetPosition", drive.position().at(0));
        json.put("targetVelocity", drive.velocity().at(0));
        if (Double.isFinite(drive.mostEffort())) {
            json.put("maxEffort", drive.mostEffort());
        }
        if (Double.isFinite(coordinate.mostSpeed())) {
            json.put("maxVelocity", coordinate.mostSpeed());
        }
        coordinate
                .mimic()
                .ifPresent(mimic -> json.put("mimic", List.of(mimic.leader(), mimic.ratio(), mimic.offset())));
        return json;
    }

    private Map<String, Object> side(int body, Pose frame) {
        Pose inLink = MjcfLink.inLink(scene, body, frame);
        Quat turn = inLink.rotation();
        Map<String, Object> json = link(body);
        json.put("position", LoaderScene.numbers(inLink.position()));
        json.put("rotation", List.of(turn.x(), turn.y(), turn.z(), turn.w()));
        return json;
    }

    private Map<String, Object> damped(int body) {
        Map<String, Object> json = link(body);
        json.put("linear", scene.bodies().get(body).linearDampingPerS());
        json.put("angular", scene.bodies().get(body).angularDampingPerS());
        return json;
    }

    private Map<String, Object> link(int body) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", files.apply(body));
        json.put("link", robots.linkOf(body));
        return json;
    }
}
