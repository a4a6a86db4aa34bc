package dev.scree.engine.physx;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.KinematicStep;
import dev.scree.support.adapter.NativeWorld;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StateArrays;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointInertias;
import dev.scree.support.joints.JointTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import physx.PxTopLevelFunctions;
import physx.common.PxDefaultCpuDispatcher;
import physx.physics.PxArticulationLink;
import physx.physics.PxFilterData;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBody;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxSceneFlagEnum;
import physx.physics.PxSolverTypeEnum;

/** One scene in PhysX. */
final class PhysxWorld implements NativeWorld {
    private final Releases releases;
    private final List<Body> bodies;
    private final PhysxSettings settings;
    private final PhysxVectors values;
    private final PxScene physx;
    private final List<PxRigidActor> actors = new ArrayList<>();
    private final Set<String> substitutions = new LinkedHashSet<>();
    private final Map<Integer, Articulation> articulations = new LinkedHashMap<>();
    private final PhysxJoints joints;
    private final PhysxDrives drives;
    private final PhysxLoads loads;
    private long nativeNanos;

    private PhysxWorld(Scene scene, PhysxSettings settings, Releases releases) {
        this.releases = releases;
        this.bodies = scene.bodies();
        this.settings = settings;
        if (settings.tuning() == Tuning.STOCK && settings.angularDamping() > 0) {
            substitutions.add("PhysX has no rolling resistance, so angular damping stands in for it.");
        }
        values = new PhysxVectors(releases);
        PairFilter filter = new PairFilter(releases, settings.ccd());
        PhysxShapes shapes = new PhysxShapes(releases, values, settings, substitutions);
        bodies.forEach(shapes::prepare);
        loads = releases.own(new PhysxLoads(scene), PhysxLoads::release);
        physx = releases.own(Sdk.physics().createScene(describe(scene, filter)), PxScene::release);
        Actors factory = new Actors(releases, values, settings);
        Forest forest = new Forest(scene);
        Set<Integer> jointed = scene.joints().stream()
                .flatMap(joint -> Stream.of(joint.bodyA(), joint.bodyB()))
                .collect(Collectors.toSet());
        forest.jointed()
                .forEach(tree -> articulations.put(
                        tree.root(), new Articulation(scene, tree, settings, factory, values, releases)));
        for (int index = 0; index < bodies.size(); index++) {
            Body body = bodies.get(index);
            PxRigidActor actor =
                    forest.isLink(index) ? articulation(forest.treeOf(index)).link(index) : factory.create(body);
            PxFilterData data =
                    filter.dataFor(index, jointed.contains(index) || body.motion() == Body.Motion.KINEMATIC);
            body.colliders().forEach(collider -> shapes.attach(actor, collider, data));
            actors.add(actor);
        }
        // Actors join the scene whole, so that its broad phase sees each shape once.
        actors.stream().filter(actor -> !(actor instanceof PxArticulationLink)).forEach(physx::addActor);
        joints = new PhysxJoints(scene, releases, values, substitutions);
        BodyStates start = new BodyStates(scene);
        for (Articulation tree : articulations.values()) {
            joints.addMimics(tree, () -> new JointInertias(scene));
            physx.addArticulation(tree.physx());
            joints.complete(tree);
            tree.setVelocities(start);
        }
        forest.constraints()
                .forEach(joint -> joints.close(joint, actors.get(joint.bodyA()), actors.get(joint.bodyB())));
        drives = new PhysxDrives(scene, List.copyOf(articulations.values()));
        failOnError();
    }

    static PhysxWorld build(Scene scene, PhysxSettings settings) {
        synchronized (Sdk.LOCK) {
            Releases releases = new Releases();
            Sdk.takeError();
            try {
                return new PhysxWorld(scene, settings, releases);
            } catch (RuntimeException failure) {
                releases.close();
                throw failure;
            }
        }
    }

    @Override
    public void step(double seconds) {
        loads.beforeStep(seconds);
        long start = System.nanoTime();
        physx.simulate((float) seconds);
        physx.fetchResults(true);
        nativeNanos += System.nanoTime() - start;
        failOnError();
    }

    @Override
    public void read(BodyStates states) {
        for (int index = 0; index < bodies.size(); index++) {
            Body body = bodies.get(index);
            if (body.motion() == Body.Motion.DYNAMIC) {
                PxRigidBody actor = (PxRigidBody) actors.get(index);
                Pose pose = PhysxVectors.read(actor.getGlobalPose());
                StateArrays.put(states.centersM(), index, pose.transform(body.centerOfMassM()));
                StateArrays.put(states.rotations(), index, pose.rotation());
                StateArrays.put(states.linearVelocitiesMps(), index, PhysxVectors.read(actor.getLinearVelocity()));
                StateArrays.put(states.angularVelocitiesRadps(), index, PhysxVectors.read(actor.getAngularVelocity()));
                states.awake()[index] = settings.tuned()
                        || !(actor instanceof PxRigidDynamic loose
                                ? loose.isSleeping()
                                : ((PxArticulationLink) actor).getArticulation().isSleeping());
            }
        }
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        moving(body).setLinearVelocity(values.vector(linearMps));
        moving(body).setAngularVelocity(values.vector(angularRadps));
    }

    @Override
    public void setVelocities(JointTree tree, BodyStates states) {
        articulation(tree).setVelocities(states);
    }

    @Override
    public void push(int body, Vec3 forceN, Vec3 torqueNm) {
        PxRigidBody actor = (PxRigidBody) actors.get(body);
        actor.addForce(values.vector(forceN));
        actor.addTorque(values.vector(torqueNm));
        loads.pushed(body, forceN);
    }

    @Override
    public void place(int body, Pose pose) {
        if (actors.get(body) instanceof PxArticulationLink) {
            Objects.requireNonNull(articulations.get(body)).place(pose);
        } else {
            actors.get(body).setGlobalPose(values.transform(pose));
        }
    }

    @Override
    public JointTargets targets() {
        return drives;
    }

    @Override
    public JointStates jointStates() {
        return drives;
    }

    @Override
    public ContactLoads contactLoads() {
        if (!loads.isWatching() && loads.watch(actors, List.copyOf(articulations.values()), joints.pulled())) {
            substitutions.add(
                    "PhysX reports no friction, so the contact force lacks it on a kinematic body, and on a link of a loop, a mimic or a braked slide.");
        }
        return loads;
    }

    @Override
    public void drive(int body, KinematicStep stride) {
        moving(body).setKinematicTarget(values.transform(stride.to()));
    }

    @Override
    public CookedBody cooked(int body) {
        return Actors.cooked((PxRigidBody) actors.get(body));
    }

    @Override
    public Map<String, Object> settingsUsed() {
        return settings.used();
    }

    @Override
    public List<String> substitutions() {
        return List.copyOf(substitutions);
    }

    @Override
    public long nativeNanos() {
        return nativeNanos;
    }

    @Override
    public void close() {
        synchronized (Sdk.LOCK) {
            releases.close();
        }
    }

    private PxSceneDesc describe(Scene scene, PairFilter filter) {
        PxSceneDesc description =
                releases.own(new PxSceneDesc(Sdk.physics().getTolerancesScale()), PxSceneDesc::destroy);
        description.setGravity(values.vector(scene.gravityMps2()));
        description.setCpuDispatcher(
                settings.threads() == 1
                        ? Sdk.dispatcher()
                        : releases.own(
                                PxTopLevelFunctions.DefaultCpuDispatcherCreate(settings.threads()),
                                PxDefaultCpuDispatcher::destroy));
        description.setSolverType(
                settings.solver().equals(PhysxSettings.TGS) ? PxSolverTypeEnum.eTGS : PxSolverTypeEnum.ePGS);
        description.setBounceThresholdVelocity(PhysxVectors.single(settings.bounceThreshold()));
        description.setFrictionOffsetThreshold(PhysxVectors.single(settings.frictionOffset()));
        description.setFrictionCorrelationDistance(PhysxVectors.single(settings.frictionCorrelation()));
        if (settings.ccd()) {
            description.getFlags().raise(PxSceneFlagEnum.eENABLE_CCD);
        }
        // PhysX otherwise adds friction only in the last iterations, too late to stop a light body being squeezed out.
        // No schema has this flag.
        if (!settings.tuning().isUnmodified()) {
            description.getFlags().raise(PxSceneFlagEnum.eENABLE_FRICTION_EVERY_ITERATION);
        }
        description.setSimulationEventCallback(loads);
        filter.install(description, scene.filteredPairs(), releases);
        return description;
    }

    private Articulation articulation(JointTree tree) {
        return Objects.requireNonNull(articulations.get(tree.root()));
    }

    private PxRigidDynamic moving(int body) {
        return (PxRigidDynamic) actors.get(body);
    }

    private static void failOnError() {
        Sdk.takeError().ifPresent(error -> {
            throw new EngineException(EngineException.Kind.REFUSED, "PhysX reported: " + error);
        });
    }
}
