package dev.scree.engine.mujoco;

import dev.scree.api.engine.EngineSetup;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.EngineModel;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.mujoco.MujocoFile;
import dev.scree.mujoco.MujocoWorld;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointChain;
import dev.scree.support.joints.JointTree;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.joints.Unfolding;
import dev.scree.support.mjcf.MjcfCoordinate;
import dev.scree.support.mjcf.MjcfLink;
import dev.scree.support.mjcf.MjcfModel;
import dev.scree.support.mjcf.StandaloneEdition;
import dev.scree.support.scene.Subscene;
import dev.scree.support.scene.Substitutions;
import dev.scree.support.stock.MujocoStock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A user's own model, made ready for a scene: with the scene's bodies where it puts them, the rest held still, and its rig added. */
final class OwnModel {
    private static final String ADDED = "scree:";

    private final Scene scene;
    private final EngineModel model;
    private final Set<String> ownPaths;
    private final List<String> notes = new ArrayList<>(
            List.of(
                    "MuJoCo runs the file's own model, with its step, actuators, tendons and contact settings. Its controls start at 0."));
    private final Map<String, Double> addedStarts = new HashMap<>();
    private final MujocoWorld world;

    OwnModel(Scene scene, EngineSetup setup) {
        this.scene = scene;
        model = scene.engineModel().orElseThrow();
        ownPaths = Set.copyOf(model.links().values());
        try (MujocoFile file = new MujocoFile(model.file())) {
            BitSet added = new BitSet();
            for (int index = 0; index < scene.bodies().size(); index++) {
                Body body = scene.bodies().get(index);
                added.set(index, !isOwn(body));
                geomsOf(body).forEach(file::keep);
            }
            if (!added.isEmpty()) {
                attach(file, added, setup);
            }
            world = file.compile();
        }
    }

    MujocoWorld world() {
        return world;
    }

    List<String> notes() {
        return notes;
    }

    private boolean isOwn(Body body) {
        return ownPaths.contains(body.path());
    }

    private List<String> geomsOf(Body body) {
        return body.colliders().stream()
                .map(collider -> model.shapes().get(collider.path()))
                .filter(Objects::nonNull)
                .toList();
    }

    private void attach(MujocoFile file, BitSet added, EngineSetup setup) {
        Scene rig = new Unfolding(
                        Subscene.of(scene, added), new MujocoStock().capabilities(), true, new Substitutions())
                .scene();
        MjcfModel written = MujocoStock.model(rig, setup, StandaloneEdition.Dress.PLAIN, note -> {})
                .mjcf();
        written.coordinates().forEach(each -> addedStarts.put(each.name(), each.start()));
        file.attach(written.document().toXml(), ADDED);
        Set<BodyPair> apart = Set.copyOf(scene.filteredPairs());
        for (int own = added.nextClearBit(0); own < scene.bodies().size(); own = added.nextClearBit(own + 1)) {
            for (int other : added.stream().toArray()) {
                if (!apart.contains(new BodyPair(own, other))
                        && (Kinematics.isDynamic(scene.bodies(), own) || Kinematics.isDynamic(scene.bodies(), other))) {
                    pair(file, scene.bodies().get(own), scene.bodies().get(other));
                }
            }
        }
        notes.add(
                "Against the rig, each geom keeps its contact settings, and its sliding friction is the mean of its own and the rig's.");
    }

    private void pair(MujocoFile file, Body own, Body other) {
        for (Collider collider : own.colliders()) {
            other.colliders()
                    .forEach(theirs -> file.pair(
                            Objects.requireNonNull(model.shapes().get(collider.path())),
                            ADDED + theirs.path(),
                            collider.material().against(theirs.material()).dynamicFriction()));
        }
    }

    /** Starts the world as the scene has it, and tells which of its bodies stand for the scene's. */
    BodyMap start() {
        List<Body> bodies = scene.bodies();
        Map<String, Integer> indices = new HashMap<>();
        bodies.forEach(body -> indices.put(body.path(), indices.size()));
        Map<Integer, Integer> guests = new HashMap<>();
        model.links().forEach((link, host) -> Optional.ofNullable(indices.get(host))
                .ifPresent(index -> guests.put(world.bodyNamed(link), index)));
        Set<Integer> free = new HashSet<>();
        scene.joints().stream()
                .filter(joint -> joint.type() != Joint.Type.FIXED)
                .forEach(joint -> free.add(world.jointNamed(joint.path())));
        addedStarts.keySet().forEach(name -> free.add(world.jointNamed(ADDED + name)));
        int[] links = bodies.stream()
                .mapToInt(body -> Math.max(0, world.bodyNamed(isOwn(body) ? body.path() : ADDED + body.path())))
                .toArray();
        Forest forest = new Forest(scene);
        for (JointTree tree : forest.trees()) {
            if (forest.floats(tree)) {
                Body root = bodies.get(tree.root());
                free.add(world.startAt(
                        links[tree.root()], MujocoControls.numbers(root.pose().times(frameOf(root)))));
            }
        }
        JointChain.stacksOf(scene.joints()).stream()
                .filter(stack -> stack.size() == 1)
                .map(stack -> stack.get(0))
                .filter(joint -> joint.coordinates().size() == 1 && world.jointNamed(joint.path()) >= 0)
                .forEach(joint -> world.startJointAt(
                        world.jointNamed(joint.path()),
                        Kinematics.along(joint.coordinates().get(0), Kinematics.offset(bodies, joint))));
        world.useOwnStep(free.stream().mapToInt(Integer::intValue).toArray(), gravity(), anyCanTouch());
        return new BodyMap(
                scene, world, links, bodies.stream().map(this::frameOf).toList(), guests);
    }

    List<MjcfCoordinate> coordinates() {
        return scene.coordinates().stream()
                .map(Coordinate::name)
                .map(name -> new MjcfCoordinate(
                        world.jointNamed(addedStarts.containsKey(name) ? ADDED + name : name),
                        name,
                        addedStarts.getOrDefault(name, 0.0)))
                .toList();
    }

    private Pose frameOf(Body body) {
        return isOwn(body) ? Pose.IDENTITY : MjcfLink.frameOf(body);
    }

    private double[] gravity() {
        return IntStream.range(0, 3).mapToDouble(scene.gravityMps2()::get).toArray();
    }

    /** One body's geoms touch nothing among themselves, but a flex does not show in a scene. */
    private boolean anyCanTouch() {
        long solids = scene.bodies().stream()
                .filter(body -> !body.colliders().isEmpty())
                .count();
        return solids < 2 || Set.copyOf(scene.filteredPairs()).size() < solids * (solids - 1) / 2;
    }
}
