package dev.scree.engine.bullet;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Material;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Gives each contact point its pair's exact friction, restitution and rolling resistance, between Bullet's collision
 * pass and its solver. Bullet's own callbacks cannot: they are shared by the whole process, and miss the points that it
 * keeps from earlier steps.
 */
final class BulletContacts {
    /** A contact that slips slower than this share of {@link BulletSettings#speedScale()} is sticking. */
    private static final double STICKING = 0.1;

    private final Manifolds manifolds;
    private final MaterialPairs materials;
    private final BulletSettings settings;
    private final Map<Long, Part> partsByAddress = new HashMap<>();

    private double step;
    private double stepChange = 1;

    BulletContacts(Manifolds manifolds, Collection<Part> parts, MaterialPairs materials, BulletSettings settings) {
        this.manifolds = manifolds;
        this.materials = materials;
        this.settings = settings;
        parts.forEach(part -> partsByAddress.put(part.object().address(), part));
    }

    void prepare(double seconds) {
        stepChange = step > 0 ? seconds / step : 1;
        step = seconds;
        manifolds.forEach(this::prepare);
    }

    private void prepare(ByteBuffer manifold) {
        int count = manifold.getInt(ManifoldLayout.POINT_COUNT);
        if (count == 0) {
            return;
        }
        Part first = Objects.requireNonNull(partsByAddress.get(manifold.getLong(ManifoldLayout.BODY_A)));
        Part second = Objects.requireNonNull(partsByAddress.get(manifold.getLong(ManifoldLayout.BODY_B)));
        SpherePoints.correct(manifold, count, first, second);
        for (int index = 0; index < count; index++) {
            prepare(manifold, ManifoldLayout.point(index), first, second);
        }
    }

    private void prepare(ByteBuffer manifold, int point, Part first, Part second) {
        Material pair = materials.between(
                first.material(manifold.getInt(point + ManifoldLayout.CHILD_A)),
                second.material(manifold.getInt(point + ManifoldLayout.CHILD_B)));
        Vec3 position = ManifoldLayout.vector(manifold, point + ManifoldLayout.POSITION);
        Vec3 normal = smoothNormal(manifold, point, position, first, second);
        // The solver starts from the last step's impulse, which belongs to that step's length.
        manifold.putDouble(
                point + ManifoldLayout.IMPULSE, stepChange * manifold.getDouble(point + ManifoldLayout.IMPULSE));
        if (pair.rollingResistanceM() > 0) {
            manifold.putDouble(
                    point + ManifoldLayout.ROLLING,
                    pair.rollingResistanceM() * shareOfEachAxis(first.spin().minus(second.spin()), normal));
            manifold.putDouble(point + ManifoldLayout.SPINNING, pair.rollingResistanceM());
        }
        if (settings.nativeContacts()) {
            return;
        }
        Vec3 velocity = first.velocityAt(position).minus(second.velocityAt(position));
        double approach = -velocity.dot(normal);
        double sticking = STICKING * settings.speedScale() + pair.staticFriction() * Math.max(0, approach);
        boolean slips = velocity.dot(velocity) - approach * approach > sticking * sticking;
        manifold.putDouble(point + ManifoldLayout.FRICTION, slips ? pair.dynamicFriction() : pair.staticFriction());
        manifold.putDouble(
                point + ManifoldLayout.RESTITUTION,
                restitution(pair.restitution(), approach, manifold.getDouble(point + ManifoldLayout.DISTANCE)));
    }

    /** Corrects the normal of a contact on a mesh, which Bullet always holds second. */
    private static Vec3 smoothNormal(ByteBuffer manifold, int point, Vec3 position, Part first, Part second) {
        Vec3 found = ManifoldLayout.vector(manifold, point + ManifoldLayout.NORMAL);
        Optional<Vec3> onMesh =
                second.meshNormal(manifold.getInt(point + ManifoldLayout.CHILD_B), position, found, first);
        if (onMesh.isEmpty()) {
            return found;
        }
        Vec3 normal = onMesh.get();
        ManifoldLayout.put(manifold, point + ManifoldLayout.NORMAL, normal);
        manifold.putDouble(
                point + ManifoldLayout.DISTANCE,
                manifold.getDouble(point + ManifoldLayout.DISTANCE) * normal.dot(found));
        return normal;
    }

    /**
     * Bullet takes the gap that is left, over the step, from the speed of a rebound. So a point bounces only in the step in
     * which it would touch, and with that loss added back.
     */
    private double restitution(double wanted, double approach, double gap) {
        if (wanted == 0 || gap <= 0) {
            return wanted;
        }
        double travel = approach * step;
        return gap < travel ? wanted + gap / travel : 0;
    }

    /**
     * Bullet resists rolling about two fixed tangents, each in full, which is up to 1.4 times too much for a roll between
     * them. This share of it takes the same energy in any direction. The tangents are those of its btPlaneSpace1.
     */
    private static double shareOfEachAxis(Vec3 spin, Vec3 normal) {
        Vec3 tangent = 2 * normal.z() * normal.z() > 1 ? Vec3.UNIT_X.cross(normal) : Vec3.UNIT_Z.cross(normal);
        double along = Math.abs(spin.dot(tangent));
        double across = Math.abs(spin.dot(normal.cross(tangent)));
        return along + across > 0 ? Math.sqrt(along * along + across * across) / (along + across) : 1;
    }
}
