package dev.scree.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import org.junit.jupiter.api.Test;

class ShapeOverlapTest {
    private static final Shape BOX = new Shape.Box(new Vec3(1, 1, 1));
    private static final Shape BOX_MESH = new Shape.Mesh(Tessellation.mesh(BOX));

    @Test
    void aBallSinksIntoAPlaneByItsRadiusLessItsHeight() {
        assertThat(new ShapeOverlap().depth(new Shape.Sphere(1), Pose.at(5, 5, 0.7), new Shape.Plane(), Pose.IDENTITY))
                .isCloseTo(0.3, within(1e-12));
    }

    @Test
    void aBallSinksIntoTheFaceOfAMesh() {
        assertThat(new ShapeOverlap().depth(BOX_MESH, Pose.IDENTITY, new Shape.Sphere(0.5), Pose.at(0.2, 0.1, 1.3)))
                .isCloseTo(0.2, within(1e-4));
    }

    @Test
    void equalMeshesInOnePlaceOverlap() {
        assertThat(new ShapeOverlap().depth(BOX_MESH, Pose.IDENTITY, BOX_MESH, Pose.IDENTITY))
                .isGreaterThan(0.4);
    }

    @Test
    void meshesThatOnlyTouchDoNotOverlap() {
        assertThat(new ShapeOverlap().depth(BOX_MESH, Pose.IDENTITY, BOX_MESH, Pose.at(0.5, 0, 2)))
                .isLessThan(1e-9);
    }
}
