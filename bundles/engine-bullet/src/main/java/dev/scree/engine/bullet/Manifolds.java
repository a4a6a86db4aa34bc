package dev.scree.engine.bullet;

import dev.scree.api.engine.ContactLoads;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.StateArrays;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.bytedeco.bullet.BulletCollision.btCollisionDispatcher;
import org.bytedeco.bullet.BulletCollision.btCollisionObject;

/** Bullet's contacts, seen through views of its memory. */
final class Manifolds implements ContactLoads {
    /** Views of manifolds that are gone are dropped when there are this many for each one in use. */
    private static final int STALE_VIEWS = 8;

    private final btCollisionDispatcher dispatcher;
    private final List<Body> bodies;
    private final Set<BodyPair> filtered;
    private final double massUnit;
    private final Map<Long, Integer> bodyByAddress = new HashMap<>();
    private final Map<Long, ByteBuffer> views = new HashMap<>();
    private double step = 1;

    /** @param massUnit the mass that Bullet is told is 1 */
    Manifolds(btCollisionDispatcher dispatcher, Scene scene, double massUnit) {
        this.dispatcher = dispatcher;
        this.massUnit = massUnit;
        bodies = scene.bodies();
        filtered = new HashSet<>(scene.filteredPairs());
    }

    void own(btCollisionObject object, int body) {
        bodyByAddress.put(object.address(), body);
    }

    void beforeSolving(double seconds) {
        step = seconds;
    }

    void forEach(Consumer<ByteBuffer> visitor) {
        int count = dispatcher.getNumManifolds();
        if (count == 0) {
            return;
        }
        if (views.size() > STALE_VIEWS * count) {
            views.clear();
        }
        LongBuffer addresses = BulletVectors.bytes(
                        dispatcher.getInternalManifoldPointer().address(), count * Long.BYTES)
                .asLongBuffer();
        for (int index = 0; index < count; index++) {
            visitor.accept(views.computeIfAbsent(
                    addresses.get(index), address -> BulletVectors.bytes(address, ManifoldLayout.BYTES)));
        }
    }

    /** Empties the contacts of filtered pairs, and those between two links of one body. */
    void dropFiltered() {
        forEach(manifold -> {
            int first = bodyAt(manifold, ManifoldLayout.BODY_A);
            int second = bodyAt(manifold, ManifoldLayout.BODY_B);
            if (first == second || filtered.contains(new BodyPair(first, second))) {
                manifold.putInt(ManifoldLayout.POINT_COUNT, 0);
            }
        });
    }

    @Override
    public void read(double[] forcesN) {
        Arrays.fill(forcesN, 0);
        forEach(manifold -> {
            for (int index = 0; index < manifold.getInt(ManifoldLayout.POINT_COUNT); index++) {
                int point = ManifoldLayout.point(index);
                Vec3 onFirst = impulse(manifold, point + ManifoldLayout.NORMAL, point + ManifoldLayout.IMPULSE)
                        .plus(impulse(manifold, point + ManifoldLayout.SLIP_1, point + ManifoldLayout.SLIP_IMPULSE_1))
                        .plus(impulse(manifold, point + ManifoldLayout.SLIP_2, point + ManifoldLayout.SLIP_IMPULSE_2))
                        .times(massUnit / step);
                add(forcesN, bodyAt(manifold, ManifoldLayout.BODY_A), onFirst);
                add(forcesN, bodyAt(manifold, ManifoldLayout.BODY_B), onFirst.times(-1));
            }
        });
    }

    private static Vec3 impulse(ByteBuffer manifold, int direction, int size) {
        double impulse = manifold.getDouble(size);
        // A direction is unset until it has had an impulse.
        return impulse == 0
                ? Vec3.ZERO
                : ManifoldLayout.vector(manifold, direction).times(impulse);
    }

    private void add(double[] forces, int body, Vec3 force) {
        if (bodies.get(body).motion() != Body.Motion.STATIC) {
            StateArrays.put(forces, body, Vec3.from(forces, 3 * body).plus(force));
        }
    }

    private int bodyAt(ByteBuffer manifold, int side) {
        return Objects.requireNonNull(bodyByAddress.get(manifold.getLong(side)));
    }
}
