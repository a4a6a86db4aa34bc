package dev.scree.bulk.lab;

import dev.scree.api.grain.GrainPack;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Convex;
import dev.scree.geometry.ConvexHull;
import java.util.List;

/** Halves the points of hulls that lose next to nothing by it, as angular ones do. Collisions are most of a pour's time. */
final class LightHulls {
    static final String NOTE =
            "While they are poured, hulls have 24 or 32 points where that moves their surface by under 1.25 % of their size.";

    private static final List<Integer> POINT_COUNTS = List.of(24, 32);

    /** The root mean square of how far the surface moves, in grain sizes. */
    private static final double TOLERANCE = 0.0125;

    private static final int DIRECTIONS = 200;

    private LightHulls() {}

    static GrainPack of(GrainPack pack) {
        return pack.toBuilder()
                .shapes(pack.shapes().stream()
                        .map(shape -> shape.collider() instanceof Shape.Hull hull
                                ? shape.toBuilder().collider(lighter(hull)).build()
                                : shape)
                        .toList())
                .build();
    }

    static Shape.Hull lighter(Shape.Hull hull) {
        return POINT_COUNTS.stream()
                .filter(count -> count < hull.pointCount())
                .map(count -> ConvexHull.reduced(hull.pointsM(), count).toShape())
                .filter(light -> deviation(Convex.of(hull), Convex.of(light)) <= TOLERANCE)
                .findFirst()
                .orElse(hull);
    }

    private static double deviation(Convex full, Convex light) {
        double sum = 0;
        for (int index = 0; index < DIRECTIONS; index++) {
            double z = 1 - (2.0 * index + 1) / DIRECTIONS;
            Vec3 direction = HeapRig.around(Math.sqrt(1 - z * z), index * HeapRig.GOLDEN_ANGLE)
                    .plus(Vec3.UNIT_Z.times(z));
            double gap = full.support(direction).minus(light.support(direction)).dot(direction);
            sum += gap * gap;
        }
        return Math.sqrt(sum / DIRECTIONS);
    }
}
