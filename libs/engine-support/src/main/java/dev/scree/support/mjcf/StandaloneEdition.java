package dev.scree.support.mjcf;

import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Tint;
import dev.scree.support.joints.JointTree;
import dev.scree.support.scene.SceneMeasure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** The model that users load: named by prim paths, coloured, and right under MuJoCo's own rule for combining materials. */
public final class StandaloneEdition implements MjcfEdition {
    /** MuJoCo's viewers hide this group at first. */
    private static final int HIDDEN_GROUP = 3;

    /** MuJoCo refuses a mesh with fewer points. */
    private static final int FEWEST_POINTS = 4;

    /** Below any geom of the user's, whose own friction therefore holds on all of a bed alike. */
    private static final int TYPICAL_PRIORITY = -3;

    /** Above the 1 or 2 that robots give their feet. */
    private static final int BEARING_PRIORITY = 100;

    private final Dress dress;
    private final Consumer<String> notes;
    private final boolean authored;
    private final boolean combines;
    private final Map<String, Integer> geomsByPath = new HashMap<>();
    private final Scene scene;
    private final Material typical;
    private final List<String> names = new ArrayList<>();
    private final IdentityHashMap<TriangleMesh, String> meshFiles = new IdentityHashMap<>();

    /**
     * What bears on a model's look, and on what joins it, but not on its own motion.
     *
     * @param meshFiles saves a render mesh and gives its file's name; empty to draw the colliders
     * @param bearsLoad whether its geoms decide the contacts with the user's, which are too soft for light bodies
     */
    public record Dress(String name, Optional<Function<TriangleMesh, String>> meshFiles, boolean bearsLoad) {
        public static final Dress PLAIN = new Dress("scene", Optional.empty(), false);
    }

    public StandaloneEdition(Scene scene, EngineSetup setup, Dress dress, Consumer<String> notes) {
        this.scene = scene;
        this.dress = dress;
        this.notes = notes;
        authored = setup.tuning() == Tuning.AS_AUTHORED;
        combines = !setup.nativeContacts();
        typical = SceneMeasure.typicalMaterial(scene);
        Set<String> taken = new HashSet<>(Set.of("world"));
        for (Body body : scene.bodies()) {
            names.add(taken.add(body.path()) ? body.path() : body.path() + "#" + names.size());
        }
        if (combines
                && scene.bodies().stream()
                        .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                        .flatMap(body -> body.colliders().stream())
                        .map(Collider::material)
                        .anyMatch(material -> !material.equals(typical))) {
            notes.accept(
                    "Friction is exact in contacts with the commonest moving material. MuJoCo's own rule decides in others.");
        }
    }

    @Override
    public boolean standsAlone() {
        return true;
    }

    @Override
    public String nameOf(int body) {
        return names.get(body);
    }

    @Override
    public void configure(MjcfElement compiler, MjcfElement flags) {
        if (!authored) {
            // A prop rocks on one contact. But builds of MuJoCo choose different further ones, which unsettles a heap.
            boolean grains = typical.rollingResistanceM() > 0 && SceneMeasure.isPile(scene);
            flags.set("multiccd", grains ? "disable" : "enable");
        }
        if (!authored && scene.joints().stream().anyMatch(Joint::collides)) {
            flags.set("filterparent", "disable");
            notes.accept(
                    "Some jointed bodies collide, so filterparent is off, also for a robot that joins this model.");
        }
    }

    /** MuJoCo takes the larger friction of a pair, unless one geom has priority. That one holds the combined value. */
    @Override
    public Material surface(Collider collider, Body body, MjcfElement geom) {
        Material material = collider.material();
        int piece = geomsByPath.merge(collider.path(), 1, Integer::sum);
        geom.set("name", collider.path() + (piece == 1 ? "" : "#" + piece));
        if (combines && scene.deformables().isEmpty()) {
            geom.set(
                    "priority",
                    (dress.bearsLoad() ? BEARING_PRIORITY : TYPICAL_PRIORITY)
                            + (material.equals(typical) ? 0 : body.motion() == Body.Motion.DYNAMIC ? 1 : 2));
        }
        geom.set("rgba", Tint.text(Tint.of(body)) + " 1");
        if (!shown(body).isEmpty()) {
            geom.set("group", HIDDEN_GROUP);
        }
        return combines ? material.against(typical) : material;
    }

    @Override
    public void complete(Body body, MjcfElement link, MjcfElement assets) {
        if (body.motion() == Body.Motion.STATIC) {
            // Or MuJoCo would weigh its geoms.
            link.add("inertial").vector("pos", Vec3.ZERO).set("mass", 0).vector("diaginertia", Vec3.ZERO);
        }
        for (Visual visual : shown(body)) {
            String name = "look" + assets.childCount();
            assets.add("mesh")
                    .set("name", name)
                    .set(
                            "file",
                            meshFiles.computeIfAbsent(
                                    visual.mesh(), dress.meshFiles().orElseThrow()))
                    .set("inertia", "shell")
                    .numbers("scale", visual.scale(), visual.scale(), visual.scale());
            link.add("geom")
                    .place(MjcfLink.frameOf(body).inverse().times(visual.pose()))
                    .set("type", "mesh")
                    .set("mesh", name)
                    .set("contype", 0)
                    .set("conaffinity", 0)
                    .set("rgba", Tint.text(visual.color()) + " 1");
        }
    }

    @Override
    public void finish(MjcfElement root, MjcfElement world, List<JointTree.Node> links) {
        root.set("model", dress.name());
        world.add("light").set("directional", true).set("castshadow", false).numbers("dir", 0.3, 0.3, -1);
        if (scene.bodies().stream().anyMatch(StandaloneEdition::moves)) {
            DoubleStream speeds = DoubleStream.concat(
                    links.stream().flatMapToDouble(this::speeds), DoubleStream.of(new double[3 * scene.nodeCount()]));
            root.add("keyframe").add("key").set("name", "start").numbers("qvel", speeds.toArray());
            notes.accept("Start velocities are in the keyframe \"start\", which mj_resetDataKeyframe applies.");
        }
    }

    private static boolean moves(Body body) {
        return body.linearVelocityMps().length() + body.angularVelocityRadps().length() > 0;
    }

    /** A free joint takes its linear velocity in the world's axes, and its angular one in the link's. */
    private DoubleStream speeds(JointTree.Node link) {
        Body body = scene.bodies().get(link.body());
        Joint joint = link.joint();
        if (joint != null) {
            notes.accept("Joints start at rest, whatever the velocities of their bodies.");
            int freedoms = joint.swivels() ? 3 : joint.coordinates().size();
            return DoubleStream.of(new double[freedoms]);
        }
        if (body.motion() == Body.Motion.STATIC) {
            return DoubleStream.empty();
        }
        Vec3 linear = body.linearVelocityMps();
        Vec3 spin =
                body.pose().times(MjcfLink.frameOf(body)).rotation().inverse().rotate(body.angularVelocityRadps());
        return DoubleStream.of(linear.x(), linear.y(), linear.z(), spin.x(), spin.y(), spin.z());
    }

    private List<Visual> shown(Body body) {
        return dress.meshFiles().isEmpty()
                ? List.of()
                : body.visuals().stream()
                        .filter(visual -> visual.mesh().pointCount() >= FEWEST_POINTS)
                        .toList();
    }
}
