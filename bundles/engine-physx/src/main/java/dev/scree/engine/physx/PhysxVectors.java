package dev.scree.engine.physx;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.support.adapter.Releases;
import physx.common.PxIDENTITYEnum;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.common.PxVec3;

/** Converts vectors and poses to and from PhysX's. What it returns for PhysX is overwritten by the next such call. */
final class PhysxVectors {
    private final PxVec3 vector;
    private final PxTransform first;
    private final PxTransform second;

    PhysxVectors(Releases releases) {
        vector = releases.own(new PxVec3(), PxVec3::destroy);
        first = releases.own(new PxTransform(PxIDENTITYEnum.PxIdentity), PxTransform::destroy);
        second = releases.own(new PxTransform(PxIDENTITYEnum.PxIdentity), PxTransform::destroy);
    }

    PxVec3 vector(Vec3 value) {
        return fill(vector, value);
    }

    PxTransform transform(Pose pose) {
        return fill(first, pose);
    }

    /** For a call that takes two transforms. */
    PxTransform otherTransform(Pose pose) {
        return fill(second, pose);
    }

    static Vec3 read(PxVec3 value) {
        return new Vec3(value.getX(), value.getY(), value.getZ());
    }

    static Pose read(PxTransform transform) {
        PxQuat rotation = transform.getQ();
        return new Pose(
                read(transform.getP()),
                new Quat(rotation.getX(), rotation.getY(), rotation.getZ(), rotation.getW()).normalized());
    }

    private static PxVec3 fill(PxVec3 target, Vec3 value) {
        target.setX(single(value.x()));
        target.setY(single(value.y()));
        target.setZ(single(value.z()));
        return target;
    }

    private static PxTransform fill(PxTransform target, Pose pose) {
        fill(target.getP(), pose.position());
        Quat unit = pose.rotation().normalized();
        PxQuat rotation = target.getQ();
        rotation.setX((float) unit.x());
        rotation.setY((float) unit.y());
        rotation.setZ((float) unit.z());
        rotation.setW((float) unit.w());
        return target;
    }

    /** PhysX checks nothing in a release build, so a number that overflows must be stopped here. */
    static float single(double value) {
        float narrowed = (float) value;
        if (!Float.isFinite(narrowed)) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "PhysX computes in single precision and cannot hold " + value + "; check the scene's units");
        }
        return narrowed;
    }
}
