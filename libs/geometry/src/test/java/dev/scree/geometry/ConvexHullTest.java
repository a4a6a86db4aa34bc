package dev.scree.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvexHullTest {
    private static final Quat TILT = Quat.about(new Vec3(1, 2, 3), 0.7);

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 1, 1e9})
    void aBoxFullOfRepeatedPointsHasEightCorners(double scale) {
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            List<Vec3> points = new ArrayList<>();
            Quat turn = trial % 2 == 0 ? Quat.IDENTITY : Quat.about(gaussian(random), trial);
            for (int i = 0; i < 250; i++) {
                points.add(turn.rotate(new Vec3(i % 5, i / 5 % 5 * 2, i / 25 % 5 * 3))
                        .times(scale));
            }
            Collections.shuffle(points, random);
            ConvexHull hull = ConvexHull.of(flat(points));
            assertThat(hull.pointCount()).isEqualTo(8);
            assertThat(hull.volume()).isCloseTo(4 * 8 * 12 * scale * scale * scale, withinPercentage(1e-9));
        }
    }

    @Test
    void aTiltedCylinderKeepsItsRimsAndDropsItsCapsCentres() {
        int segments = 500;
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < segments; i++) {
            for (int z = -1; z <= 1; z++) {
                double angle = 2 * Math.PI * i / segments;
                points.add(TILT.rotate(new Vec3(Math.cos(angle), Math.sin(angle), z)));
                points.add(TILT.rotate(new Vec3(0, 0, z)));
            }
        }
        ConvexHull hull = ConvexHull.of(flat(points));
        assertThat(hull.pointCount()).isEqualTo(2 * segments);
        assertThat(hull.volume()).isCloseTo(segments * Math.sin(2 * Math.PI / segments), within(1e-9));
    }

    @Test
    void everyPointIsBehindEveryFace() {
        Random random = new Random(2);
        for (int trial = 0; trial < 50; trial++) {
            double[] cloud = random.doubles(3L * (4 + random.nextInt(300))).toArray();
            ConvexHull hull = ConvexHull.of(cloud);
            double[] points = hull.points();
            int[] triangles = hull.triangles();
            double highest = 0;
            for (int t = 0; t < triangles.length; t += 3) {
                Vec3 a = Vec3.from(points, 3 * triangles[t]);
                Vec3 normal = Vec3.from(points, 3 * triangles[t + 1])
                        .minus(a)
                        .cross(Vec3.from(points, 3 * triangles[t + 2]).minus(a))
                        .normalized();
                for (int i = 0; i < cloud.length; i += 3) {
                    highest = Math.max(highest, Vec3.from(cloud, i).minus(a).dot(normal));
                }
            }
            assertThat(highest).isLessThan(1e-8);
            assertThat(MeshTopology.isClosed(hull.toMesh())).isTrue();
        }
    }

    @Test
    void aHundredThousandPointsOnASphereEncloseItsVolume() {
        ConvexHull hull = ConvexHull.of(sphere(100_000));
        assertThat(hull.pointCount()).isGreaterThan(99_900);
        assertThat(hull.volume()).isCloseTo(4 * Math.PI / 3, withinPercentage(0.02));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 12, 64})
    void aReducedHullKeepsTheVolume(int limit) {
        double[] points = sphere(2000);
        ConvexHull reduced = ConvexHull.reduced(points, limit);
        assertThat(reduced.pointCount()).isEqualTo(limit);
        assertThat(ConvexHull.of(reduced.points()).volume())
                .isCloseTo(ConvexHull.of(points).volume(), within(1e-9));
        ConvexHull.Reduction both = ConvexHull.withReduced(points, limit);
        assertThat(both.full().volume()).isCloseTo(reduced.volume(), within(1e-9));
        assertThat(both.reduced().volume()).isCloseTo(reduced.volume(), within(1e-9));
        assertThat(both.reduced().pointCount()).isEqualTo(limit);
    }

    @Test
    void refusesPointsWithNoVolume() {
        Random random = new Random(3);
        for (Quat turn : List.of(Quat.IDENTITY, TILT)) {
            for (int width = 0; width <= 1; width++) {
                List<Vec3> points = new ArrayList<>();
                for (int i = 0; i < 30; i++) {
                    points.add(turn.rotate(new Vec3(random.nextDouble(), width * random.nextDouble(), 1)));
                }
                assertThatThrownBy(() -> ConvexHull.of(flat(points)))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining("one plane");
            }
        }
    }

    @Test
    void refusesPointsThatAreNotFinite() {
        double[] points = sphere(10);
        points[7] = Double.NaN;
        assertThatThrownBy(() -> ConvexHull.of(points)).hasMessageContaining("finite");
    }

    private static double[] sphere(int count) {
        Random random = new Random(count);
        return flat(Stream.generate(() -> gaussian(random).normalized())
                .limit(count)
                .toList());
    }

    private static Vec3 gaussian(Random random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    private static double[] flat(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(p -> DoubleStream.of(p.x(), p.y(), p.z()))
                .toArray();
    }
}
