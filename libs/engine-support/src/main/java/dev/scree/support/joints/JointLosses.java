package dev.scree.support.joints;

import dev.scree.api.engine.Capability;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.support.scene.Substitutions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Restates the drives, friction and armature of an unfolded scene in terms that an engine has. */
public final class JointLosses {
    private JointLosses() {}

    static Scene fitted(Scene scene, Set<Capability> capabilities, Substitutions substitutions) {
        if (scene.coordinates().stream().allMatch(Coordinate::isPlain)) {
            return scene;
        }
        JointInertias inertias = new JointInertias(scene);
        Set<String> names = scene.coordinates().stream().map(Coordinate::name).collect(Collectors.toSet());
        Scene restated = changed(scene, (index, given) -> {
            Coordinate.Builder fitted = given.toBuilder();
            given.drive().ifPresent(drive -> fitted.drive(usable(drive, given, substitutions)));
            if (given.mimic().filter(mimic -> !names.contains(mimic.leader())).isPresent()) {
                substitutions.add("its leader cannot move here, so it mimics nothing.", given.name());
                fitted.mimic(null);
            }
            if (given.frictionCoefficient() > 0) {
                substitutions.add("friction that grows with the load is that of the load at the start.", given.name());
                Solid load = inertias.carried(index);
                Vec3 weight = scene.gravityMps2().times(load.mass());
                double moment = load.center()
                        .minus(inertias.frame(index).position())
                        .cross(weight)
                        .length();
                fitted.frictionCoefficient(0)
                        .friction(given.friction() + given.frictionCoefficient() * (weight.length() + moment));
            }
            return fitted.build();
        });
        return capabilities.contains(Capability.ARMATURE) ? restated : withRotorsInLinks(restated, substitutions);
    }

    /** For an engine whose drives know only efforts. */
    public static Scene withoutAccelerations(Scene scene, Consumer<String> notes) {
        if (scene.coordinates().stream()
                .noneMatch(each -> each.drive().filter(Drive::accelerates).isPresent())) {
            return scene;
        }
        notes.accept("An acceleration drive has the gains that give its acceleration where the scene starts.");
        JointInertias inertias = new JointInertias(scene);
        return changed(scene, (index, given) -> given.drive()
                .filter(Drive::accelerates)
                .map(drive -> drive.withGains(
                        drive.stiffness() * inertias.least(index), drive.damping() * inertias.least(index)))
                .map(drive -> given.toBuilder().drive(drive).build())
                .orElse(given));
    }

    /** The same for a scene that is not unfolded: a drive in place of each that accelerates, by its coordinate's name. */
    public static Map<String, Drive> accelerationsAsEfforts(Scene scene, Consumer<String> notes) {
        Map<String, Drive> drives = new HashMap<>();
        scene.coordinates()
                .forEach(each ->
                        each.drive().filter(Drive::accelerates).ifPresent(drive -> drives.put(each.name(), drive)));
        if (!drives.isEmpty()) {
            withoutAccelerations(Unfolding.whole(scene).scene(), notes)
                    .coordinates()
                    .forEach(each -> each.drive().ifPresent(drive -> drives.replace(each.name(), drive)));
        }
        return drives;
    }

    /** The scene with each coordinate replaced. The change is told its index. */
    public static Scene changed(Scene scene, BiFunction<Integer, Coordinate, Coordinate> change) {
        List<Joint> joints = new ArrayList<>();
        int index = 0;
        for (Joint joint : scene.joints()) {
            List<Coordinate> own = new ArrayList<>();
            for (Coordinate coordinate : joint.coordinates()) {
                own.add(change.apply(index++, coordinate));
            }
            joints.add(joint.toBuilder().coordinates(own).build());
        }
        return scene.toBuilder().joints(joints).build();
    }

    /** Null for one that exerts nothing. */
    private static @Nullable Drive usable(Drive drive, Coordinate coordinate, Substitutions substitutions) {
        if (Math.min(drive.stiffness(), drive.damping()) < 0) {
            substitutions.add("a negative gain runs as none.", coordinate.name());
        }
        Drive usable = new Drive(
                Math.max(0, drive.stiffness()),
                Math.max(0, drive.damping()),
                drive.mostEffort(),
                drive.accelerates(),
                drive.position(),
                drive.velocity());
        return usable.stiffness() + usable.damping() > 0 && usable.mostEffort() > 0 ? usable : null;
    }

    private static Scene withRotorsInLinks(Scene scene, Substitutions substitutions) {
        List<Body> bodies = new ArrayList<>(scene.bodies());
        for (JointTree tree : new Forest(scene).jointed()) {
            for (JointTree.Node node : tree.branches()) {
                node.freedom().filter(only -> only.armature() > 0).ifPresent(only -> {
                    substitutions.add(
                            only.turns()
                                    ? "the armature is added to its link's inertia."
                                    : "a slide's armature is left out.",
                            only.name());
                    if (only.turns()) {
                        bodies.set(
                                node.body(),
                                withRotor(
                                        bodies.get(node.body()), node.inbound().frameB(), only.armature()));
                    }
                });
            }
        }
        return changed(
                scene.toBuilder().bodies(bodies).build(),
                (index, given) -> given.toBuilder().armature(0).build());
    }

    private static Body withRotor(Body body, Pose frame, double armature) {
        Solid own = Solid.of(body.mass().orElseThrow());
        SymmetricMatrix rotor =
                SymmetricMatrix.outer(frame.rotation().rotate(Vec3.UNIT_X)).times(armature);
        return body.toBuilder()
                .mass(new Solid(own.mass(), own.center(), own.inertia().plus(rotor)).toMassProperties())
                .build();
    }
}
