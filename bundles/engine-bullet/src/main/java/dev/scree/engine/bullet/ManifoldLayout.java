package dev.scree.engine.bullet;

import dev.scree.api.math.Vec3;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.bytedeco.bullet.BulletCollision.btCollisionObject;
import org.bytedeco.bullet.BulletCollision.btManifoldPoint;
import org.bytedeco.bullet.BulletCollision.btPersistentManifold;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/**
 * Where the fields of Bullet's contact manifolds lie, in bytes. Each offset is found by writing through the binding into
 * blank memory, so none is assumed. Those of a point's fields count from the point.
 */
final class ManifoldLayout {
    /** More than a manifold takes. */
    private static final int ROOM = 4096;

    static final int FIRST_POINT = addressOf(blank -> new btPersistentManifold(blank).getContactPoint(0));
    static final int POINT_BYTES = addressOf(blank -> new btPersistentManifold(blank).getContactPoint(1)) - FIRST_POINT;
    static final int POINT_COUNT = written(Integer.BYTES, blank -> new btPersistentManifold(blank).setNumContacts(1));
    static final int BODY_A =
            written(Long.BYTES, blank -> new btPersistentManifold(blank).setBodies(new btCollisionObject(blank), null));
    static final int BODY_B =
            written(Long.BYTES, blank -> new btPersistentManifold(blank).setBodies(null, new btCollisionObject(blank)));
    /** Up to the end of the last field that is used. */
    static final int BYTES = Math.max(
            POINT_COUNT + Integer.BYTES,
            Math.max(FIRST_POINT + 4 * POINT_BYTES, Math.max(BODY_A, BODY_B) + Long.BYTES));

    static final int POSITION = addressOf(blank -> new btManifoldPoint(blank).m_positionWorldOnB());
    static final int POSITION_ON_A = addressOf(blank -> new btManifoldPoint(blank).m_positionWorldOnA());
    static final int NORMAL = addressOf(blank -> new btManifoldPoint(blank).m_normalWorldOnB());
    static final int DISTANCE = written(Double.BYTES, blank -> new btManifoldPoint(blank).m_distance1(1));
    static final int FRICTION = written(Double.BYTES, blank -> new btManifoldPoint(blank).m_combinedFriction(1));
    static final int ROLLING = written(Double.BYTES, blank -> new btManifoldPoint(blank).m_combinedRollingFriction(1));
    static final int SPINNING =
            written(Double.BYTES, blank -> new btManifoldPoint(blank).m_combinedSpinningFriction(1));
    static final int RESTITUTION = written(Double.BYTES, blank -> new btManifoldPoint(blank).m_combinedRestitution(1));
    static final int IMPULSE = written(Double.BYTES, blank -> new btManifoldPoint(blank).m_appliedImpulse(1));
    static final int SLIP_1 = addressOf(blank -> new btManifoldPoint(blank).m_lateralFrictionDir1());
    static final int SLIP_2 = addressOf(blank -> new btManifoldPoint(blank).m_lateralFrictionDir2());
    static final int SLIP_IMPULSE_1 =
            written(Double.BYTES, blank -> new btManifoldPoint(blank).m_appliedImpulseLateral1(1));
    static final int SLIP_IMPULSE_2 =
            written(Double.BYTES, blank -> new btManifoldPoint(blank).m_appliedImpulseLateral2(1));
    static final int CHILD_A = written(Integer.BYTES, blank -> new btManifoldPoint(blank).m_index0(1));
    static final int CHILD_B = written(Integer.BYTES, blank -> new btManifoldPoint(blank).m_index1(1));

    private ManifoldLayout() {}

    static Vec3 vector(ByteBuffer from, int at) {
        return new Vec3(from.getDouble(at), from.getDouble(at + Double.BYTES), from.getDouble(at + 2 * Double.BYTES));
    }

    static void put(ByteBuffer to, int at, Vec3 value) {
        for (int axis = 0; axis < 3; axis++) {
            to.putDouble(at + axis * Double.BYTES, value.get(axis));
        }
    }

    /** Where a point starts within its manifold. */
    static int point(int index) {
        return FIRST_POINT + index * POINT_BYTES;
    }

    private static int addressOf(Function<Pointer, Pointer> field) {
        try (BytePointer blank = new BytePointer(ROOM).zero()) {
            return (int) (field.apply(blank).address() - blank.address());
        }
    }

    private static int written(int width, Consumer<Pointer> setter) {
        try (BytePointer blank = new BytePointer(ROOM).zero()) {
            setter.accept(blank);
            int first = IntStream.range(0, ROOM)
                    .filter(index -> blank.get(index) != 0)
                    .findFirst()
                    .orElseThrow();
            return first - first % width;
        }
    }
}
