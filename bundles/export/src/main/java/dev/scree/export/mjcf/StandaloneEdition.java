package dev.scree.export.mjcf;

import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.files.WholeFile;
import dev.scree.geometry.ObjWriter;
import dev.scree.geometry.Tint;
import dev.scree.support.mjcf.MjcfEdition;
import dev.scree.support.mjcf.MjcfElement;
import dev.scree.support.mjcf.MjcfLink;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/** The model that users load: named by prim paths, coloured, and right under MuJoCo's own rule for combining materials. */
final class StandaloneEdition implements MjcfEdition {
    /** MuJoCo's viewers hide this group at first. */
    private static final int HIDDEN_GROUP = 3;

    /** MuJoCo refuses a mesh with fewer points. */
    private static final int FEWEST_POINTS = 4;

    private final ExportContext context;
    private final Scene scene;
    private final Material typical;
    private final List<String> names = new ArrayList<>();
    private final IdentityHashMap<TriangleMesh, String> meshFiles = new IdentityHashMap<>();

    StandaloneEdition(ExportContext context, Scene scene) {
        this.context = context;
        this.scene = scene;
        typical = context.typicalMaterial();
        Set<String> taken = new HashSet<>(Set.of("world"));
        for (Body body : scene.bodies()) {
            names.add(taken.add(body.path()) ? body.path() : body.path() + "#" + names.size());
        }
        if (scene.bodies().stream()
                .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                .flatMap(body -> body.colliders().stream())
                .map(Collider::material)
                .anyMatch(material -> !material.equals(typical))) {
            context.note(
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
        // Older versions leave this off, and a hull then rocks on one contact.
        flags.set("multiccd", "enable");
        // These would change a model that includes this one, so they are left out unless joints need them.
        if (!scene.joints().isEmpty()) {
            compiler.set("angle", "radian");
            flags.set("filterparent", "disable");
        }
    }

    /** MuJoCo takes the larger friction of a pair, unless one geom has priority. That one holds the combined value. */
    @Override
    public Material surface(Material material, Body body, MjcfElement geom) {
        if (!material.equals(typical) && scene.deformables().isEmpty()) {
            geom.set("priority", body.motion() == Body.Motion.DYNAMIC ? 1 : 2);
        }
        geom.set("rgba", Tint.text(Tint.of(body)) + " 1");
        if (!shown(body).isEmpty()) {
            geom.set("group", HIDDEN_GROUP);
        }
        return material.against(typical);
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
                    .set("file", meshFiles.computeIfAbsent(visual.mesh(), this::save))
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
    public void finish(MjcfElement root, MjcfElement world, List<MjcfLink> links) {
        root.set("model", context.name());
        world.add("light").set("directional", true).set("castshadow", false).numbers("dir", 0.3, 0.3, -1);
        if (scene.bodies().stream().anyMatch(StandaloneEdition::moves)) {
            DoubleStream speeds = DoubleStream.concat(
                    links.stream().flatMapToDouble(this::speeds), DoubleStream.of(new double[3 * scene.nodeCount()]));
            root.add("keyframe").add("key").set("name", "start").numbers("qvel", speeds.toArray());
            context.note("Start velocities are in the keyframe \"start\", which mj_resetDataKeyframe applies.");
        }
    }

    static boolean moves(Body body) {
        return body.linearVelocityMps().length() + body.angularVelocityRadps().length() > 0;
    }

    /** A free joint takes its linear velocity in the world's axes, and its angular one in the link's. */
    private DoubleStream speeds(MjcfLink link) {
        Body body = scene.bodies().get(link.body());
        Joint joint = link.joint();
        if (joint != null) {
            context.note("Joints start at rest, whatever the velocities of their bodies.");
            int freedoms =
                    switch (joint.type()) {
                        case SPHERICAL -> 3;
                        case REVOLUTE, PRISMATIC -> 1;
                        case FIXED, OTHER -> 0;
                    };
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
        return context.options().look().orElse(ExportOptions.Look.COLLIDER) == ExportOptions.Look.COLLIDER
                ? List.of()
                : body.visuals().stream()
                        .filter(visual -> visual.mesh().pointCount() >= FEWEST_POINTS)
                        .toList();
    }

    private String save(TriangleMesh mesh) {
        String name = context.name() + "_meshes/render_" + meshFiles.size() + ".obj";
        WholeFile.writeText(context.draft(name), text -> new ObjWriter(text).add(mesh, UnaryOperator.identity()));
        return name;
    }
}
