package dev.scree.mujoco;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf("wasBuiltWithMujoco")
class MujocoWorldTest {
    private static final String FALLING_BALL =
            "<mujoco><worldbody><body><freejoint/><geom size='0.1'/></body></worldbody></mujoco>";

    /** A build without MuJoCo's tools has nothing to test. One that has the libraries and cannot load them fails. */
    static boolean wasBuiltWithMujoco() {
        return MujocoBinding.missingReason().isEmpty();
    }

    @BeforeAll
    static void load(@TempDir Path folder) throws IOException {
        MujocoBinding.loadFrom(folder, false);
    }

    @Test
    void aBallFallsAtGravity() {
        try (MujocoWorld world = new MujocoWorld(FALLING_BALL)) {
            double[] states = new double[2 * MujocoWorld.STATE_SIZE];

            assertThat(world.advance(1, 100)).isEqualTo(MujocoWorld.Health.SOUND);
            world.readStates(states);
            assertThat(states[MujocoWorld.STATE_SIZE + 9]).isCloseTo(-9.81, within(1e-9));
            assertThat(world.stepCount()).isEqualTo(100);
        }
    }

    @Test
    void aBadModelIsRefusedOnOneLine() {
        assertThatThrownBy(() -> new MujocoWorld("<mujoco><nonsense/></mujoco>"))
                .isInstanceOf(MujocoException.class)
                .hasMessageContaining("nonsense")
                .hasMessageNotContaining("\n");
    }

    @Test
    void wrongIndicesAndLengthsNeverReachNativeMemory() {
        MujocoWorld world = new MujocoWorld(FALLING_BALL);

        assertThatThrownBy(() -> world.body(2)).hasMessageContaining("no such element");
        assertThatThrownBy(() -> world.hull(-1)).hasMessageContaining("no such element");
        assertThatThrownBy(() -> world.readStates(new double[1])).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> world.setMaterials(new int[] {1}, new double[4], 0))
                .isInstanceOf(IllegalArgumentException.class);
        world.close();
        assertThatThrownBy(world::bodyCount).isInstanceOf(IllegalStateException.class);
    }
}
