package dev.scree.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SolidTest {
    private static final Pose PLACE = new Pose(new Vec3(100, -200, 300), Quat.about(new Vec3(3, 1, 2), 1.1));
    private static final Shape.Box BOX = new Shape.Box(new Vec3(1, 2, 3));

    static Stream<Shape> primitives() {
        return Stream.of(
                BOX, new Shape.Sphere(2), new Shape.Capsule(1, 2), new Shape.Cylinder(2, 1), new Shape.Cone(1, 3));
    }

    @ParameterizedTest
    @MethodSource("primitives")
    void closedFormsAgreeWithTheirMeshes(Shape shape) {
        TriangleMesh mesh = Tessellation.mesh(shape);
        assertThat(MeshTopology.isClosed(mesh)).isTrue();
        int[] corners = mesh.triangles();
        for (int t = 0; t < corners.length; t += 3) {
            assertThat(mesh.point(corners[t]).cross(mesh.point(corners[t + 1])).dot(mesh.point(corners[t + 2])))
                    .isPositive();
        }
        // A sphere of 32 segments lacks 1.6% of its volume and 2.7% of its inertia.
        assertClose(Solid.of(new Shape.Mesh(mesh)), Solid.of(shape), 0.03);
    }

    @Test
    void aPlacedHullHasTheInertiaOfThePlacedBox() {
        assertClose(Solid.of(new Shape.Hull(placedCorners())), Solid.of(BOX).transformed(PLACE), 1e-12);
        assertThat(Solid.of(BOX).withMass(3).toMassProperties().inertiaKgM2()).isEqualTo(new Vec3(13, 10, 5));
    }

    @Test
    void twoHalvesMakeTheWhole() {
        Solid half = Solid.of(new Shape.Box(new Vec3(1, 1, 3)));
        assertClose(half.transformed(Pose.at(0, 1, 0)).plus(half.transformed(Pose.at(0, -1, 0))), Solid.of(BOX), 1e-14);
    }

    @Test
    void principalAxesGiveTheTensorBack() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            Quat turn =
                    Quat.about(new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()), trial);
            Shape shape = primitives().toList().get(trial % 5).scaled(Math.pow(10, random.nextInt(12) - 6));
            Solid solid = Solid.of(shape).transformed(new Pose(Vec3.ZERO, turn));
            assertClose(Solid.of(solid.toMassProperties()), solid, 1e-12);
        }
    }

    @Test
    void principalExtentsAreABoxsSidesLongestFirst() {
        assertThat(PrincipalExtents.of(placedCorners()).minus(new Vec3(6, 4, 2)).length())
                .isLessThan(1e-11);
    }

    @Test
    void aMeshThatEnclosesNothingIsRefused() {
        double[] points = {0, 0, 0, 1, 0, 0, 0, 1, 0};
        assertThatThrownBy(() -> Solid.of(points, new int[] {0, 1, 2, 0, 2, 1})).hasMessageContaining("no volume");
    }

    @Test
    void closednessMergesEqualPointsAndSeesAHole() {
        TriangleMesh box = Tessellation.mesh(BOX);
        int[] corners = box.triangles();
        float[] unwelded = new float[3 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            System.arraycopy(box.points(), 3 * corners[i], unwelded, 3 * i, 3);
        }
        assertThat(MeshTopology.isClosed(
                        new TriangleMesh(unwelded, IntStream.range(0, 36).toArray())))
                .isTrue();
        assertThat(MeshTopology.isClosed(
                        new TriangleMesh(unwelded, IntStream.range(0, 33).toArray())))
                .isFalse();
    }

    private static double[] placedCorners() {
        TriangleMesh box = Tessellation.mesh(BOX);
        return IntStream.range(0, 24)
                .mapToDouble(i -> PLACE.transform(box.point(i / 3)).get(i % 3))
                .toArray();
    }

    private static void assertClose(Solid actual, Solid expected, double tolerance) {
        assertThat(actual.mass() / expected.mass()).isCloseTo(1, within(tolerance));
        assertThat(actual.center().minus(expected.center()).length()).isLessThan(tolerance);
        for (Vec3 axis : List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z)) {
            Vec3 column = expected.inertia().times(axis);
            assertThat(actual.inertia().times(axis).minus(column).length()).isLessThan(tolerance * column.length());
        }
    }
}
