package dev.scree.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PenetrationTest {
    private static final Convex CUBE = Convex.of(new Shape.Box(new Vec3(1, 1, 1)));

    @Test
    void alignedCubesOverlapByTheirLeastSharedExtent() {
        Penetration found = Penetration.of(CUBE, Pose.IDENTITY, CUBE, Pose.at(0.3, 1.9, 0), Vec3.UNIT_X);
        assertThat(found.depth()).isCloseTo(0.1, within(1e-9));
        assertThat(found.axis().y()).isCloseTo(1, within(1e-9));
    }

    @Test
    void coincidentCubesOverlapByTheirSide() {
        assertThat(Penetration.of(CUBE, Pose.IDENTITY, CUBE, Pose.IDENTITY, new Vec3(1, 2, 3).normalized())
                        .depth())
                .isCloseTo(2, within(1e-9));
    }

    @Test
    void spheresOverlapByRadiiLessDistance() {
        Convex ball = Convex.of(new Shape.Sphere(1));
        assertThat(Penetration.of(ball, Pose.IDENTITY, ball, Pose.at(0.9, 1.2, 0), Vec3.UNIT_Z)
                        .depth())
                .isCloseTo(0.5, within(1e-12));
    }

    @Test
    void sphereOnACornerIsMeasuredAlongTheDiagonal() {
        Convex ball = Convex.of(new Shape.Sphere(1));
        assertThat(Penetration.of(CUBE, Pose.IDENTITY, ball, Pose.at(1.5, 1.5, 1.5), Vec3.UNIT_Z)
                        .depth())
                .isCloseTo(1 - Math.sqrt(0.75), within(1e-4));
        assertThat(Penetration.of(CUBE, Pose.IDENTITY, ball, Pose.at(1.6, 1.6, 1.6), Vec3.UNIT_Z)
                        .depth())
                .isNegative();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-5, 1, 1e3})
    void randomHullsAgreeWithTheHullOfTheirMinkowskiDifference(double size) {
        SplittableRandom random = new SplittableRandom(7);
        int overlapping = 0;
        for (int trial = 0; trial < 150; trial++) {
            Convex first =
                    Convex.of(new Shape.Hull(random.doubles(45, -size, size).toArray()));
            Convex second =
                    Convex.of(new Shape.Hull(random.doubles(45, -size, size).toArray()));
            Vec3 offset = Vec3.from(random.doubles(3, -1.5 * size, 1.5 * size).toArray(), 0);
            Pose pose = new Pose(offset, Quat.about(offset, random.nextDouble(6)));
            double exact = exactDepth(first.points(), second.placed(1, pose).points());
            double found = Penetration.of(first, Pose.IDENTITY, second, pose, Vec3.UNIT_Z)
                    .depth();
            double shallow = 0.4 * size;
            double bound = Penetration.deeperThan(shallow, first, Pose.IDENTITY, second, pose, Vec3.UNIT_Z)
                    .depth();
            assertThat(bound).isBetween(exact - 1e-5 * size, Math.max(shallow, exact + 1e-5 * size));
            if (exact > 0) {
                overlapping++;
                assertThat(found).isCloseTo(exact, within(1e-5 * size));
            } else {
                assertThat(found).isNotPositive();
            }
        }
        assertThat(overlapping).isBetween(30, 140);
    }

    private static double exactDepth(double[] first, double[] second) {
        double[] differences = new double[first.length * second.length / 3];
        Arrays.setAll(differences, i -> first[i % first.length] - second[i / first.length * 3 + i % 3]);
        ConvexHull hull = ConvexHull.of(differences);
        double[] points = hull.points();
        int[] triangles = hull.triangles();
        double depth = Double.POSITIVE_INFINITY;
        for (int at = 0; at < triangles.length; at += 3) {
            Vec3 a = Vec3.from(points, 3 * triangles[at]);
            Vec3 normal = Vec3.from(points, 3 * triangles[at + 1])
                    .minus(a)
                    .cross(Vec3.from(points, 3 * triangles[at + 2]).minus(a));
            depth = Math.min(depth, normal.normalized().dot(a));
        }
        return depth;
    }
}
