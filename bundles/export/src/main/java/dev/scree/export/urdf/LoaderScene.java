package dev.scree.export.urdf;

import dev.scree.api.export.ExportContext;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.JointTree;
import dev.scree.support.stock.BulletStock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What URDF cannot hold, for the loader script: gravity, the step, start velocities and pairs that do not collide. */
final class LoaderScene {
    private static final int FORMAT = 1;

    private final ExportContext context;
    private final Scene scene;
    private final double step;
    private final List<Map<String, Object>> models = new ArrayList<>();
    private final Map<Integer, String> filesByBody = new HashMap<>();

    LoaderScene(ExportContext context, Scene scene, double step) {
        this.context = context;
        this.scene = scene;
        this.step = step;
    }

    void add(String file, JointTree tree) {
        Map<String, Object> model = new LinkedHashMap<>();
        model.put("file", file);
        model.put("path", scene.bodies().get(tree.firstBody()).path());
        model.put("jointed", tree.nodes().size() > 1);
        if (tree.root() != Joint.WORLD && moves(scene.bodies().get(tree.root()))) {
            Body root = scene.bodies().get(tree.root());
            model.put("linearVelocity", numbers(root.linearVelocityMps()));
            model.put("angularVelocity", numbers(root.angularVelocityRadps()));
            context.note("URDF holds no start velocities. load.py sets them.");
        }
        if (tree.nodes().size() > 1) {
            context.note(
                    "PyBullet brakes joints with motors, and lets jointed links pass through each other. load.py undoes both.");
        }
        if (tree.nodes().stream().skip(1).anyMatch(node -> moves(scene.bodies().get(node.body())))) {
            context.note("Joints start at rest, whatever the velocities of their bodies.");
        }
        models.add(model);
        tree.nodes().forEach(node -> filesByBody.put(node.body(), file));
    }

    Map<String, Object> json(RobotWriter robots) {
        List<String> unmarked = robots.unmarked();
        if (!unmarked.isEmpty()) {
            context.note(
                    unmarked.get(0) + (unmarked.size() > 1 ? " and " + (unmarked.size() - 1) + " more" : "")
                            + ": PyBullet gets the inertia right only with flags=URDF_USE_INERTIA_FROM_FILE, which load.py passes.");
        }
        if (BulletStock.clipsFaces(scene, context.setup())) {
            context.note(
                    "A cylinder rolls for ever in PyBullet unless it and its floor are loaded with flags=URDF_INITIALIZE_SAT_FEATURES, which load.py passes.");
        }
        if (!scene.filteredPairs().isEmpty()) {
            context.note("URDF holds no filtered pairs. load.py sets them.");
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("lengthScale", context.scale().length());
        json.put("massScale", context.scale().mass());
        json.put("timeScale", context.scale().time());
        json.put("gravity", numbers(scene.gravityMps2()));
        json.put("step", step);
        json.put("clipFaces", BulletStock.clipsFaces(scene, context.setup()));
        json.put("models", models);
        json.put("filteredPairs", filteredLinks(robots));
        json.putAll(new LoaderJoints(scene, robots, this::fileOf).json());
        return json;
    }

    /** Each as a file and a link, then another file and link. */
    private List<List<String>> filteredLinks(RobotWriter robots) {
        List<List<String>> links = new ArrayList<>();
        for (BodyPair pair : scene.filteredPairs()) {
            for (String first : robots.collidingLinks(pair.first())) {
                for (String second : robots.collidingLinks(pair.second())) {
                    links.add(List.of(fileOf(pair.first()), first, fileOf(pair.second()), second));
                }
            }
        }
        return links;
    }

    private String fileOf(int body) {
        return filesByBody.getOrDefault(body, "");
    }

    private static boolean moves(Body body) {
        return body.motion() == Body.Motion.DYNAMIC
                && body.linearVelocityMps().length()
                                + body.angularVelocityRadps().length()
                        > 0;
    }

    static List<Double> numbers(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }
}
