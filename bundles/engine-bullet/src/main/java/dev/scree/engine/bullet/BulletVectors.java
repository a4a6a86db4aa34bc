package dev.scree.engine.bullet;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.support.adapter.Releases;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import org.bytedeco.bullet.LinearMath.btTransform;
import org.bytedeco.bullet.LinearMath.btVector3;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/**
 * Converts vectors and poses to and from Bullet's, through views of their memory, which cost a fraction of a native
 * call. What it returns for Bullet is overwritten by the next such call.
 */
final class BulletVectors {
    /** Bullet pads each vector to four numbers; a transform is three rows and then the origin. */
    static final int VECTOR = 4;

    static final int ORIGIN = 3 * VECTOR;
    static final int TRANSFORM = 4 * VECTOR;

    private final btVector3 vector;
    private final btTransform first;
    private final btTransform second;

    BulletVectors(Releases releases) {
        vector = releases.own(new btVector3(), Pointer::close);
        first = releases.own(new btTransform(), Pointer::close);
        second = releases.own(new btTransform(), Pointer::close);
    }

    btVector3 vector(Vec3 value) {
        vector.setValue(value.x(), value.y(), value.z());
        return vector;
    }

    btTransform transform(Pose pose) {
        write(doubles(first, TRANSFORM), pose);
        return first;
    }

    /** For a call that takes two transforms. */
    btTransform otherTransform(Pose pose) {
        write(doubles(second, TRANSFORM), pose);
        return second;
    }

    /** The memory at an address, valid for as long as Bullet keeps the object there. */
    static ByteBuffer bytes(long address, int count) {
        return new Address(address).capacity(count).asByteBuffer().order(ByteOrder.nativeOrder());
    }

    static DoubleBuffer doubles(Pointer start, int count) {
        return bytes(start.address(), count * Double.BYTES).asDoubleBuffer();
    }

    static Vec3 read(DoubleBuffer from, int at) {
        return new Vec3(from.get(at), from.get(at + 1), from.get(at + 2));
    }

    static Pose readPose(DoubleBuffer transform) {
        return new Pose(
                read(transform, ORIGIN),
                Quat.fromAxes(column(transform, 0), column(transform, 1), column(transform, 2)));
    }

    static void write(DoubleBuffer to, int at, Vec3 value) {
        to.put(at, value.x()).put(at + 1, value.y()).put(at + 2, value.z()).put(at + 3, 0);
    }

    static void write(DoubleBuffer transform, Pose pose) {
        Quat back = pose.rotation().normalized().inverse();
        write(transform, 0, back.rotate(Vec3.UNIT_X));
        write(transform, VECTOR, back.rotate(Vec3.UNIT_Y));
        write(transform, 2 * VECTOR, back.rotate(Vec3.UNIT_Z));
        write(transform, ORIGIN, pose.position());
    }

    private static Vec3 column(DoubleBuffer transform, int index) {
        return new Vec3(transform.get(index), transform.get(VECTOR + index), transform.get(2 * VECTOR + index));
    }

    private static final class Address extends BytePointer {
        Address(long at) {
            address = at;
        }
    }
}
