package dev.scree.engine.physx;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.KinematicStep;
import dev.scree.support.adapter.NativeWorld;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StateArrays;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import physx.PxTopLevelFunctions;
import physx.common.PxDefaultCpuDispatcher;
import physx.physics.PxRigidActor;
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
        physx = releases.own(Sdk.physics().createScene(describe(scene, filter)), PxScene::release);
        Actors factory = new Actors(releases, values, settings);
        for (Body body : bodies) {
            PxRigidActor actor = factory.create(body);
            body.colliders().forEach(collider -> shapes.attach(actor, collider, filter.dataFor(actors.size())));
            actors.add(actor);
        }
        // Actors join the scene whole, so that its broad phase sees each shape once.
        actors.forEach(physx::addActor);
        addJoints(scene.joints(), factory);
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
                PxRigidDynamic actor = moving(index);
                Pose pose = PhysxVectors.read(actor.getGlobalPose());
                StateArrays.put(states.centersM(), index, pose.transform(body.centerOfMassM()));
                StateArrays.put(states.rotations(), index, pose.rotation());
                StateArrays.put(states.linearVelocitiesMps(), index, PhysxVectors.read(actor.getLinearVelocity()));
                StateArrays.put(states.angularVelocitiesRadps(), index, PhysxVectors.read(actor.getAngularVelocity()));
                states.awake()[index] = settings.tuned() || !actor.isSleeping();
            }
        }
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        moving(body).setLinearVelocity(values.vector(linearMps));
        moving(body).setAngularVelocity(values.vector(angularRadps));
    }

    @Override
    public void drive(int body, KinematicStep stride) {
        moving(body).setKinematicTarget(values.transform(stride.to()));
    }

    @Override
    public CookedBody cooked(int body) {
        return Actors.cooked(moving(body));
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
        filter.install(description, scene.filteredPairs(), releases);
        return description;
    }

    private void addJoints(List<Joint> all, Actors factory) {
        if (all.isEmpty()) {
            return;
        }
        PxRigidActor world = factory.fixedAt(Pose.IDENTITY);
        physx.addActor(world);
        PhysxJoints joints = new PhysxJoints(releases, values, substitutions);
        IntFunction<PxRigidActor> side = body -> body == Joint.WORLD ? world : actors.get(body);
        for (Joint joint : all) {
            if (isDynamic(joint.bodyA()) || isDynamic(joint.bodyB())) {
                joints.add(joint, side.apply(joint.bodyA()), side.apply(joint.bodyB()));
            }
        }
    }

    private boolean isDynamic(int body) {
        return body != Joint.WORLD && bodies.get(body).motion() == Body.Motion.DYNAMIC;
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
