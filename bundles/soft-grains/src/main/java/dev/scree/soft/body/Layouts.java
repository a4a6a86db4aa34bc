package dev.scree.soft.body;

import dev.scree.api.math.Vec3;
import dev.scree.geometry.ConvexHull;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Points spread over a surface. Round layouts lie on the unit circle or sphere. */
public final class Layouts {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
    private static final double SAME_POINT = 1e-9;

    private Layouts() {}

    /** The first point is {@code phase} of a step from the X axis. */
    static List<Vec3> circle(int count, double phase) {
        return IntStream.range(0, count)
                .mapToDouble(index -> 2 * Math.PI * (index + phase) / count)
                .mapToObj(angle -> new Vec3(Math.cos(angle), Math.sin(angle), 0))
                .toList();
    }

    static List<Vec3> fibonacci(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    double z = 1 - (2.0 * index + 1) / count;
                    double ring = Math.sqrt(1 - z * z);
                    return new Vec3(ring * Math.cos(index * GOLDEN_ANGLE), ring * Math.sin(index * GOLDEN_ANGLE), z);
                })
                .toList();
    }

    /** The count is 10 f² + 2 for edges divided in f. */
    public static List<Vec3> icosphere(int count) {
        int frequency = Math.max(1, (int) Math.round(Math.sqrt((count - 2) / 10.0)));
        int nearest = 10 * frequency * frequency + 2;
        if (count != nearest) {
            throw new IllegalArgumentException(
                    "an icosphere cannot have " + count + " asperities; the nearest has " + nearest);
        }
        ConvexHull solid = icosahedron();
        double[] corners = solid.points();
        int[] faces = solid.triangles();
        List<Vec3> points = new ArrayList<>();
        for (int face = 0; face < faces.length; face += 3) {
            divide(
                    Vec3.from(corners, 3 * faces[face]),
                    Vec3.from(corners, 3 * faces[face + 1]),
                    Vec3.from(corners, 3 * faces[face + 2]),
                    frequency,
                    points);
        }
        return points;
    }

    private static ConvexHull icosahedron() {
        List<Vec3> corners = new ArrayList<>();
        for (int signs = 0; signs < 4; signs++) {
            double one = (signs & 1) == 0 ? 1 : -1;
            double golden = (signs & 2) == 0 ? GOLDEN_RATIO : -GOLDEN_RATIO;
            corners.addAll(List.of(new Vec3(0, one, golden), new Vec3(one, golden, 0), new Vec3(golden, 0, one)));
        }
        return ConvexHull.of(flat(corners));
    }

    private static void divide(Vec3 a, Vec3 b, Vec3 c, int frequency, List<Vec3> points) {
        for (int i = 0; i <= frequency; i++) {
            for (int j = 0; i + j <= frequency; j++) {
                Vec3 point = a.times(i)
                        .plus(b.times(j))
                        .plus(c.times(frequency - i - j))
                        .normalized();
                if (points.stream().noneMatch(known -> known.minus(point).length() < SAME_POINT)) {
                    points.add(point);
                }
            }
        }
    }

    /** Some of the candidates: first the farthest from the origin, then each time the farthest from those chosen. */
    static List<Vec3> farthestApart(List<Vec3> candidates, int count) {
        double[] gaps = new double[candidates.size()];
        Arrays.fill(gaps, Double.POSITIVE_INFINITY);
        List<Vec3> chosen = new ArrayList<>();
        Vec3 next = Collections.max(candidates, Comparator.comparingDouble(Vec3::length));
        while (chosen.size() < count) {
            if (chosen.contains(next)) {
                throw new IllegalArgumentException("the grain has room for only " + chosen.size() + " asperities");
            }
            chosen.add(next);
            int farthest = 0;
            for (int index = 0; index < gaps.length; index++) {
                gaps[index] =
                        Math.min(gaps[index], candidates.get(index).minus(next).length());
                farthest = gaps[index] > gaps[farthest] ? index : farthest;
            }
            next = candidates.get(farthest);
        }
        return chosen;
    }

    /** A uniformly random unit vector. */
    public static Vec3 direction(int dimensions, SplittableRandom random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), dimensions == 3 ? random.nextGaussian() : 0)
                .normalized();
    }

    static Vec3 stretched(Vec3 point, Vec3 axes) {
        return new Vec3(point.x() * axes.x(), point.y() * axes.y(), point.z() * axes.z());
    }

    /** x, y and z of each point. */
    public static double[] flat(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
    }
}
