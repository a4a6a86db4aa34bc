package dev.scree.engine.physx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.simulator.ScalingSimulator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import physx.PxTopLevelFunctions;

class PhysxEngineTest {
    private static final Material PLAIN = Material.standard();

    private final PhysxEngine engine = new PhysxEngine();

    @Test
    void reportsTheVersionOfTheLibraryThatLoads() {
        assertThat(engine.unavailableReason()).isEmpty();
        int packed = PxTopLevelFunctions.getPHYSICS_VERSION();
        assertThat(engine.version())
                .isEqualTo((packed >> 24) + "." + ((packed >> 16) & 0xff) + "." + ((packed >> 8) & 0xff));
    }

    @Test
    void keepsEveryPointOfARoundHullEvenAtRealScale() {
        Scene scene = Scene.builder()
                .body(PlainBodies.solid("/Grain", pebble(new SplittableRandom(1), 0.004), PLAIN)
                        .build())
                .build();
        for (Tuning tuning : Tuning.values()) {
            try (Simulation simulation = open(scene, SimulationOptions.builder().tuning(tuning))) {
                assertThat(simulation.cooked(0).orElseThrow().hulls().get(0).pointCount())
                        .isEqualTo(64);
            }
        }
    }

    @Test
    void roundHullsThatRollOnAPlaneStayOnIt() {
        SplittableRandom random = new SplittableRandom(2);
        List<Shape.Hull> hulls =
                Stream.generate(() -> pebble(random, 0.5)).limit(30).toList();
        Scene.Builder built = Scene.builder();
        for (int index = 0; index < hulls.size(); index++) {
            built.body(PlainBodies.solid("/Pebble" + index, hulls.get(index), PLAIN)
                    .pose(Pose.at(0, 3 * index, 0.5))
                    .linearVelocityMps(Vec3.UNIT_X)
                    .build());
        }
        Scene scene = built.body(PlainBodies.floor(PLAIN)).build();
        BodyStates states = new BodyStates(scene);
        double lowest = 0;
        try (Simulation simulation = open(scene, SimulationOptions.builder())) {
            for (int look = 0; look < 100; look++) {
                simulation.advance(10);
                simulation.read(states);
                for (int index = 0; index < hulls.size(); index++) {
                    lowest = Math.min(
                            lowest,
                            lowestPoint(
                                    hulls.get(index),
                                    states.pose(index, scene.bodies().get(index))));
                }
            }
        }
        assertThat(lowest).isGreaterThan(-0.06);
    }

    @Test
    void threadsDoNotChangeTheResult() {
        SplittableRandom random = new SplittableRandom(3);
        Shape.Hull hull = pebble(random, 0.5);
        Scene.Builder built = Scene.builder().body(PlainBodies.floor(PLAIN));
        for (int index = 0; index < 200; index++) {
            int row = index / 5 % 5;
            int layer = index / 25;
            built.body(PlainBodies.solid("/Pebble" + index, hull, PLAIN)
                    .pose(Pose.at(1.1 * (index % 5) + 0.05 * random.nextDouble(), 1.1 * row, 0.6 + 1.1 * layer))
                    .build());
        }
        Scene scene = built.build();
        List<BodyStates> ends = List.of(new BodyStates(scene), new BodyStates(scene));
        for (int run = 0; run < ends.size(); run++) {
            Settings threads = Settings.NONE.with("threads", 1 + 2 * run);
            try (Simulation simulation = open(scene, SimulationOptions.builder().engineSettings(threads))) {
                assertThat(simulation.settingsUsed()).containsEntry("threads", 1 + 2 * run);
                simulation.advance(300);
                simulation.read(ends.get(run));
            }
        }
        assertThat(ends.get(1).centersM())
                .isEqualTo(ends.get(0).centersM())
                .isNotEqualTo(new BodyStates(scene).centersM());
    }

    @Test
    void refusesARestOffsetThatIsNotBelowTheContactOffset() {
        Scene scene = Scene.builder()
                .body(PlainBodies.solid("/Ball", new Shape.Sphere(0.1), PLAIN).build())
                .build();
        Settings crossed = Settings.NONE.with("contactOffset", 0.001).with("restOffset", 0.002);
        assertThatThrownBy(() -> open(scene, SimulationOptions.builder().engineSettings(crossed)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("physx.restOffset must be below physx.contactOffset");
    }

    @Test
    void refusesWhatSinglePrecisionCannotHold() {
        Scene scene = Scene.builder()
                .body(PlainBodies.solid("/Ball", new Shape.Sphere(1), PLAIN)
                        .pose(Pose.at(1e40, 0, 0))
                        .build())
                .build();
        assertThatThrownBy(() -> open(scene, SimulationOptions.builder()))
                .isInstanceOf(EngineException.class)
                .hasMessageContaining("single precision");
    }

    private Simulation open(Scene scene, SimulationOptions.Builder options) {
        return new ScalingSimulator(List.of()).open(engine, scene, options.build());
    }

    private static double lowestPoint(Shape.Hull hull, Pose pose) {
        return IntStream.range(0, hull.pointCount())
                .mapToDouble(point -> pose.transform(hull.point(point)).z())
                .min()
                .orElseThrow();
    }

    /** Random points on a flattened ball, whose hull has the slender faces that trouble PhysX. */
    private static Shape.Hull pebble(SplittableRandom random, double radius) {
        return new Shape.Hull(
                Stream.generate(() -> new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                                .normalized()
                                .times(radius))
                        .limit(64)
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), 0.8 * point.y(), 0.6 * point.z()))
                        .toArray());
    }
}
