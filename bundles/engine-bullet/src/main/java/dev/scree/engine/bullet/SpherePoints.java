package dev.scree.engine.bullet;

import dev.scree.api.math.Vec3;
import java.nio.ByteBuffer;

/**
 * A sphere touches a convex shape or a triangle at one point, but Bullet also keeps the points of earlier steps. Its solver
 * never takes back the friction of a point that has lost its load, so those would brake a rolling ball.
 */
final class SpherePoints {
    /** A gap that no body closes in a step. Bullet measures each gap anew in the next. */
    private static final double OUT_OF_REACH = 1e9;

    private SpherePoints() {}

    static void correct(ByteBuffer manifold, int count, Part first, Part second) {
        int childA = manifold.getInt(ManifoldLayout.point(0) + ManifoldLayout.CHILD_A);
        int childB = manifold.getInt(ManifoldLayout.point(0) + ManifoldLayout.CHILD_B);
        boolean isFirst = first.isSphere(childA);
        // Between two spheres, Bullet has one exact point.
        if (isFirst == second.isSphere(childB)) {
            return;
        }
        keepDeepest(manifold, count, second.hasSeams());
        Vec3 center = isFirst ? first.sphereCenter(childA) : second.sphereCenter(childB);
        for (int index = 0; index < count; index++) {
            moveUnder(center, manifold, ManifoldLayout.point(index), isFirst);
        }
    }

    /** Bullet's search for further points tilts the sphere, and may leave one beside the true point in its place. */
    private static void moveUnder(Vec3 center, ByteBuffer manifold, int point, boolean isFirst) {
        Vec3 onA = ManifoldLayout.vector(manifold, point + ManifoldLayout.POSITION_ON_A);
        Vec3 onB = ManifoldLayout.vector(manifold, point + ManifoldLayout.POSITION);
        Vec3 normal = ManifoldLayout.vector(manifold, point + ManifoldLayout.NORMAL);
        Vec3 radius = center.minus(isFirst ? onA : onB);
        Vec3 aside = radius.minus(normal.times(radius.dot(normal)));
        ManifoldLayout.put(manifold, point + ManifoldLayout.POSITION_ON_A, onA.plus(aside));
        ManifoldLayout.put(manifold, point + ManifoldLayout.POSITION, onB.plus(aside));
        manifold.putDouble(
                point + ManifoldLayout.DISTANCE, gap(manifold, point) - radius.length() + Math.abs(radius.dot(normal)));
    }

    /** Hands the load of the other points to the deepest, and takes them out of this step. */
    private static void keepDeepest(ByteBuffer manifold, int count, boolean onMesh) {
        for (int index = 1; index < count; index++) {
            for (int earlier = 0; earlier < index; earlier++) {
                int one = ManifoldLayout.point(earlier);
                int other = ManifoldLayout.point(index);
                if (!onMesh || triangle(manifold, one) == triangle(manifold, other)) {
                    boolean oneIsDeeper = gap(manifold, one) < gap(manifold, other);
                    merge(manifold, oneIsDeeper ? one : other, oneIsDeeper ? other : one);
                }
            }
        }
    }

    private static void merge(ByteBuffer manifold, int kept, int dropped) {
        manifold.putDouble(
                kept + ManifoldLayout.IMPULSE,
                manifold.getDouble(kept + ManifoldLayout.IMPULSE)
                        + manifold.getDouble(dropped + ManifoldLayout.IMPULSE));
        manifold.putDouble(dropped + ManifoldLayout.IMPULSE, 0);
        manifold.putDouble(dropped + ManifoldLayout.DISTANCE, OUT_OF_REACH);
    }

    private static int triangle(ByteBuffer manifold, int point) {
        return manifold.getInt(point + ManifoldLayout.CHILD_B);
    }

    private static double gap(ByteBuffer manifold, int point) {
        return manifold.getDouble(point + ManifoldLayout.DISTANCE);
    }
}
