package dev.scree.sand.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.Progress;
import dev.scree.api.sand.SandFrame;
import dev.scree.sand.Scenes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("device")
class SamenessTest {
    /** Several blocks, and every kind of state: periodic faces, two materials, bridges, rolling, wind, an emitter, a plate, a free tool, a gauge and a sink. */
    private static final String BUSY =
            """
    {"fps": 200, "box": {"min": [0, 0, 0], "max": [0.2, 0.2, 0.1], "periodic": "x", "friction": 0.3},
     "material": {"diameter": [0.007, 0.008], "youngs_modulus": 1e6, "rolling_resistance": 0.2, "moisture": "damp"},
     "material2": {"diameter": 0.006, "youngs_modulus": 2e6, "friction": 0.2},
     "fill": {"min": [0, 0, 0], "max": [0.2, 0.2, 0.05], "velocity": [0.4, 0, -0.5]},
     "emitter": {"material": "material2", "min": [0, 0, 0.05], "max": [0.05, 0.05, 0.06], "count": 60, "rate": 2000},
     "plate": {"point": [0.1, 0.1, 0.051], "normal": [0, 0, 1], "length": 0.05, "width": 0.05, "velocity": [0, 0, -0.5]},
     "tool": {"shape": "box", "hollow": true, "size": [0.03, 0.03, 0.01], "position": [0.15, 0.15, 0.04], "mass": 0.2, "free": "all", "spin": [0, 5, 20]},
             "gauge": {"min": [0, 0, 0], "max": [0.2, 0.2, 0.06]}, "sink": {"min": [0.05, 0.15, 0], "max": [0.05, 0.2, 0.1]},
             "wind": {"velocity": [8, 0, 0], "height": 0.1, "gusts": 0.2}}""";

    private static final int FRAMES = 6;

    @TempDir
    Path folder;

    @Test
    void threadsAndTheGroupingOfStepsChangeNoBit() {
        Path scene = Scenes.write(folder, "busy.json", BUSY);
        try (RunningScene one = Scenes.open(scene, 1);
                RunningScene two = Scenes.open(scene, 2);
                RunningScene five = Scenes.open(scene, 5)) {
            one.advance(300);
            two.advance(300);
            IntStream.of(1, 70, 29, 200).forEach(five::advance);
            assertThat(one.frame().count()).isGreaterThan(4096);
            assertThat(one.frame().removed()).isPositive();
            assertSame(two.frame(), one.frame());
            assertSame(five.frame(), one.frame());
        }
    }

    @Test
    void aStoppedRunResumesToTheSameBits() throws InterruptedException {
        Path scene = Scenes.write(folder, "busy.json", BUSY);
        Recording whole = run(scene, "whole", 1, false, Progress.NONE);
        Progress killer = (task, done, total) -> {
            if (done > total / 2) {
                throw new IllegalStateException("killed");
            }
        };
        assertThatThrownBy(() -> run(scene, "killed", 1, false, killer)).hasMessage("killed");

        Recording resumed = run(scene, "killed", 2, true, (task, done, total) -> assertThat(done)
                .isGreaterThan(total / 2));

        assertSame(resumed.last(), whole.last());
        assertThat(resumed.figures())
                .hasSize(FRAMES + 1)
                .usingRecursiveComparison()
                .isEqualTo(whole.figures());
        assertThat(resumed.positions(1)).isEqualTo(whole.positions(1));
    }

    private Recording run(Path scene, String out, int threads, boolean resume, Progress progress)
            throws InterruptedException {
        try (RunningScene simulation = Scenes.open(scene, threads)) {
            BatchRun run = new BatchRun(simulation, scene, folder.resolve(out), true);
            if (resume) {
                run.resume();
            } else {
                run.begin(false);
            }
            run.runTo((long) FRAMES * simulation.stepsPerFrame(), Duration.ZERO, false, progress);
            return run.recording();
        }
    }

    private static void assertSame(SandFrame actual, SandFrame expected) {
        assertThat(actual.kineticEnergyJ()).isEqualTo(expected.kineticEnergyJ());
        assertThat(actual.centerOfMassM()).isEqualTo(expected.centerOfMassM());
        assertThat(actual.gauges()).isEqualTo(expected.gauges());
        assertThat(actual.positionsM()).isEqualTo(expected.positionsM());
        assertThat(actual.velocitiesMps()).isEqualTo(expected.velocitiesMps());
    }
}
