package dev.scree.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MeshClosingTest {
    private static final TriangleMesh BALL = Meshes.joined(
            List.of(Visual.builder("", Tessellation.mesh(new Shape.Sphere(1))).build()));

    private static TriangleMesh without(IntPredicate dropped) {
        int[] corners = BALL.triangles();
        return Meshes.welded(
                BALL.points(),
                IntStream.range(0, corners.length)
                        .filter(at -> !dropped.test(at / 3))
                        .map(at -> corners[at])
                        .toArray());
    }

    private static double heightOf(int face) {
        return BALL.point(BALL.triangles()[3 * face]).z();
    }

    @Test
    void holesAreClosedAndFacesTurnedOutwards() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            Set<Integer> holes = random.ints(8, 0, BALL.triangleCount()).boxed().collect(Collectors.toSet());
            TriangleMesh holed = without(holes::contains);
            int[] corners = holed.triangles();
            for (int at = 0; at < corners.length; at += 3) {
                if (random.nextBoolean()) {
                    int first = corners[at];
                    corners[at] = corners[at + 1];
                    corners[at + 1] = first;
                }
            }
            MeshClosing.Closed closed = MeshClosing.of(new TriangleMesh(holed.points(), corners));

            assertThat(closed.holes()).isBetween(1, 8);
            assertThat(Meshes.signedVolume(closed.mesh())).isCloseTo(Meshes.signedVolume(BALL), withinPercentage(0.1));
        }
    }

    @Test
    void aMissingSideIsRefused() {
        assertThatThrownBy(() -> MeshClosing.of(without(face -> heightOf(face) < 0)))
                .hasMessageContaining("% of its surface");
    }

    @Test
    void aSpeckIsDroppedAndTwoRocksAreRefused() {
        Visual ball = Visual.builder("", BALL).build();
        Visual speck = Visual.builder("", Tessellation.mesh(new Shape.Box(new Vec3(1, 1, 1))))
                .pose(Pose.at(5, 0, 0))
                .build();

        assertThat(MeshClosing.of(Meshes.joined(List.of(ball, speck))).mesh().triangleCount())
                .isEqualTo(BALL.triangleCount());
        assertThatThrownBy(() -> MeshClosing.of(Meshes.joined(
                        List.of(ball, ball.toBuilder().pose(Pose.at(5, 0, 0)).build()))))
                .hasMessageContaining("2 separate pieces");
    }
}
