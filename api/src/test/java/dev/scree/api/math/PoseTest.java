package dev.scree.api.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PoseTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void aQuarterTurnAboutZTakesXToY() {
        assertThat(Quat.about(Vec3.UNIT_Z, Math.PI / 2)
                        .rotate(Vec3.UNIT_X)
                        .minus(Vec3.UNIT_Y)
                        .length())
                .isLessThan(1e-15);
    }

    @Test
    void composingPosesIsTransformingTwiceAndAnInverseUndoesIt() {
        for (int trial = 0; trial < 100; trial++) {
            Pose outer = new Pose(vector(), rotation());
            Pose inner = new Pose(vector(), rotation());
            Vec3 point = vector();
            assertThat(outer.times(inner)
                            .transform(point)
                            .minus(outer.transform(inner.transform(point)))
                            .length())
                    .isLessThan(1e-14);
            assertThat(outer.inverse()
                            .transform(outer.transform(point))
                            .minus(point)
                            .length())
                    .isLessThan(1e-14);
        }
    }

    @Test
    void aRotationIsRecoveredFromItsAxesEvenAtHalfTurns() {
        for (int trial = 0; trial < 200; trial++) {
            Quat turn = trial % 2 == 0 ? rotation() : Quat.about(vector(), Math.PI);
            Quat recovered =
                    Quat.fromAxes(turn.rotate(Vec3.UNIT_X), turn.rotate(Vec3.UNIT_Y), turn.rotate(Vec3.UNIT_Z));
            Vec3 point = vector();
            assertThat(recovered.rotate(point).minus(turn.rotate(point)).length())
                    .isLessThan(1e-14);
        }
    }

    private Vec3 vector() {
        return Vec3.from(random.doubles(3, -1, 1).toArray(), 0);
    }

    private Quat rotation() {
        return Quat.about(vector(), random.nextDouble(2 * Math.PI));
    }
}
