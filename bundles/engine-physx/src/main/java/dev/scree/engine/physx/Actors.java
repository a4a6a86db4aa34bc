package dev.scree.engine.physx;

import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Shape;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StateArrays;
import physx.geometry.PxConvexMesh;
import physx.geometry.PxConvexMeshGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxGeometryTypeEnum;
import physx.physics.PxArticulationLink;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBody;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidBodyFlags;
import physx.physics.PxRigidDynamic;
import physx.physics.PxShape;
import physx.support.NativeArrayHelpers;
import physx.support.SupportFunctions;

/** Makes an actor of each body, and reads one back. */
final class Actors {
    /** PxRigidBodyFlag::eENABLE_GYROSCOPIC_FORCES, which the binding's enum leaves out. */
    private static final short GYROSCOPIC_FORCES = 1 << 10;
    /** In rad/s; PhysX's own limit of 100 would slow small rolling grains. */
    private static final float NO_SPIN_LIMIT = 1e9f;

    private final Releases releases;
    private final PhysxVectors values;
    private final PhysxSettings settings;
    private final PxRigidBodyFlags gyroscopic;

    Actors(Releases releases, PhysxVectors values, PhysxSettings settings) {
        this.releases = releases;
        this.values = values;
        this.settings = settings;
        gyroscopic = releases.own(new PxRigidBodyFlags((byte) 0), PxRigidBodyFlags::destroy);
        NativeArrayHelpers.setU16At(gyroscopic, 0, GYROSCOPIC_FORCES);
    }

    /** An actor that has no shapes yet. */
    PxRigidActor create(Body body) {
        if (body.motion() == Body.Motion.STATIC) {
            return fixedAt(body.pose());
        }
        PxRigidDynamic actor =
                releases.own(Sdk.physics().createRigidDynamic(values.transform(body.pose())), PxRigidActor::release);
        if (body.motion() == Body.Motion.KINEMATIC) {
            actor.setRigidBodyFlag(PxRigidBodyFlagEnum.eKINEMATIC, true);
        } else {
            makeDynamic(actor, body);
        }
        return actor;
    }

    private PxRigidActor fixedAt(Pose pose) {
        return releases.own(Sdk.physics().createRigidStatic(values.transform(pose)), PxRigidActor::release);
    }

    static CookedBody cooked(PxRigidBody actor) {
        CookedBody.Builder cooked = CookedBody.builder(
                actor.getMass(), PhysxVectors.read(actor.getMassSpaceInertiaTensor()), actor.getNbShapes());
        for (int index = 0; index < actor.getNbShapes(); index++) {
            PxShape shape = SupportFunctions.PxActor_getShape(actor, index);
            PxGeometry geometry = shape.getGeometry();
            if (geometry.getType() == PxGeometryTypeEnum.eCONVEXMESH) {
                cooked.hull(hull(
                        PxConvexMeshGeometry.wrapPointer(geometry.getAddress()).getConvexMesh(),
                        PhysxVectors.read(shape.getLocalPose())));
            }
        }
        return cooked.build();
    }

    private static Shape.Hull hull(PxConvexMesh mesh, Pose pose) {
        double[] points = new double[3 * mesh.getNbVertices()];
        for (int point = 0; point < mesh.getNbVertices(); point++) {
            StateArrays.put(
                    points,
                    point,
                    pose.transform(PhysxVectors.read(NativeArrayHelpers.getVec3At(mesh.getVertices(), point))));
        }
        return new Shape.Hull(points);
    }

    void makeLink(PxArticulationLink link, Body body) {
        describe(link, body);
        link.setMaxLinearVelocity(NO_SPIN_LIMIT);
        link.setMaxAngularVelocity(NO_SPIN_LIMIT);
    }

    private void makeDynamic(PxRigidDynamic actor, Body body) {
        actor.setRigidBodyFlags(gyroscopic);
        describe(actor, body);
        actor.setSolverIterationCounts(settings.iterations(), settings.velocityIterations());
        if (settings.tuned()) {
            actor.setSleepThreshold(0);
            actor.setMaxAngularVelocity(NO_SPIN_LIMIT);
        }
        actor.setLinearVelocity(values.vector(body.linearVelocityMps()));
        actor.setAngularVelocity(values.vector(body.angularVelocityRadps()));
    }

    private void describe(PxRigidBody actor, Body body) {
        MassProperties mass = body.mass().orElseThrow();
        Vec3 inertia = mass.inertiaKgM2();
        // PhysX takes a mass or moment that rounds to zero for an infinite one.
        if (Math.min(Math.min(mass.massKg(), inertia.x()), Math.min(inertia.y(), inertia.z())) < Float.MIN_NORMAL) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "the mass or inertia of " + body.path()
                            + " is too small for PhysX's single precision; check its units");
        }
        actor.setMass(PhysxVectors.single(mass.massKg()));
        actor.setCMassLocalPose(values.transform(new Pose(mass.centerOfMassM(), mass.principalAxes())));
        actor.setMassSpaceInertiaTensor(values.vector(inertia));
        actor.setLinearDamping(PhysxVectors.single(body.linearDampingPerS()));
        actor.setAngularDamping(PhysxVectors.single(
                body.angularDampingPerS() > 0 ? body.angularDampingPerS() : settings.angularDamping()));
        actor.setMaxDepenetrationVelocity(PhysxVectors.single(settings.pushOutSpeed()));
        actor.setRigidBodyFlag(PxRigidBodyFlagEnum.eENABLE_CCD, settings.ccd());
        // A fixed step cannot shorten for a grain that is flung.
        actor.setRigidBodyFlag(PxRigidBodyFlagEnum.eENABLE_SPECULATIVE_CCD, settings.tuning() == Tuning.STOCK);
    }
}
