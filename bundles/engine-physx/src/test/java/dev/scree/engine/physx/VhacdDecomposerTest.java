package dev.scree.engine.physx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.checks.conformance.CupMesh;
import dev.scree.geometry.Convex;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.ShapeProbe;
import dev.scree.geometry.Solid;
import dev.scree.geometry.StrayGauge;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class VhacdDecomposerTest {
    private static final double RADIUS = 0.04;
    private static final double HEIGHT = 0.1;
    private static final double WALL = 0.004;
    private static final TriangleMesh MUG = CupMesh.of(RADIUS, HEIGHT, WALL);
    private static final List<Shape.Hull> PIECES = new VhacdDecomposer().decompose(MUG);

    @Test
    void aThinWalledMugKeepsItsCavity() {
        double volume =
                PIECES.stream().mapToDouble(piece -> Solid.of(piece).mass()).sum();
        assertThat(volume / Solid.of(new Shape.Mesh(MUG)).mass()).isBetween(0.98, 1.4);
        assertThat(PIECES).hasSizeLessThanOrEqualTo(64).allMatch(piece -> piece.pointCount() <= 64);
    }

    @Test
    void noPieceStandsProudOfTheMesh() {
        for (Shape.Hull piece : PIECES) {
            for (int index = 0; index < piece.pointCount(); index++) {
                Vec3 point = piece.point(index);
                assertThat(point.z()).isBetween(-0.02 * WALL, HEIGHT + 0.02 * WALL);
                assertThat(Math.hypot(point.x(), point.y())).isLessThan(RADIUS + 0.02 * WALL);
            }
        }
    }

    @Test
    void theSameMeshGivesTheSamePieces() {
        assertThat(new VhacdDecomposer().decompose(MUG).stream().map(Shape.Hull::pointsM))
                .containsExactlyElementsOf(
                        PIECES.stream().map(Shape.Hull::pointsM).toList());
    }

    @Test
    void anOpenBowlStillGivesPieces() {
        float[] points = {0, 0, 0, 1, 0, 1, 0, 1, 1, -1, 0, 1, 0, -1, 1};
        TriangleMesh bowl = new TriangleMesh(points, new int[] {0, 2, 1, 0, 3, 2, 0, 4, 3, 0, 1, 4});
        assertThat(new VhacdDecomposer().decompose(bowl)).hasSizeGreaterThan(1);
    }

    @Test
    void aFlatMeshGivesNone() {
        TriangleMesh flat =
                new TriangleMesh(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, new int[] {0, 1, 2, 2, 1, 3});
        assertThat(new VhacdDecomposer().decompose(flat)).isEmpty();
    }

    @Test
    void thePiecesOfAMugStrayByAHundredthAndItsHullByItsHollow() {
        StrayGauge gauge = new StrayGauge(new ShapeProbe(new Shape.Mesh(MUG)));
        Shape.Hull whole = ConvexHull.of(Convex.of(MUG).points()).toShape();

        assertThat(gauge.of(PIECES)).isLessThan(0.01 * gauge.diagonal());
        assertThat(gauge.of(List.of(whole))).isCloseTo(RADIUS - WALL, withinPercentage(10));
    }

    @Test
    void theCornerOfAnAngleStaysSharp() {
        float[] outline = {0, 0, 3, 0, 3, 1, 1, 1, 1, 3, 0, 3};
        float[] points = new float[36];
        List<Integer> corners = new ArrayList<>();
        for (int at = 0; at < 6; at++) {
            int next = (at + 1) % 6;
            System.arraycopy(new float[] {outline[2 * at], outline[2 * at + 1], 0}, 0, points, 3 * at, 3);
            System.arraycopy(new float[] {outline[2 * at], outline[2 * at + 1], 1}, 0, points, 3 * at + 18, 3);
            corners.addAll(List.of(at, next, next + 6, at, next + 6, at + 6));
            if (at > 0 && next > 0) {
                corners.addAll(List.of(0, next, at, 6, at + 6, next + 6));
            }
        }

        List<Shape.Hull> pieces = new VhacdDecomposer()
                .decompose(new TriangleMesh(
                        points, corners.stream().mapToInt(corner -> corner).toArray()));

        assertThat(pieces.stream().mapToDouble(piece -> Solid.of(piece).mass()).sum())
                .isCloseTo(5, within(1e-6));
        assertThat(pieces).noneMatch(piece -> new ShapeProbe(piece).encloses(new Vec3(1.01, 1.01, 0.5)));
    }
}
