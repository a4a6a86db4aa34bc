package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Mimic;
import dev.scree.api.scene.Scene;
import dev.scree.checks.conformance.ConformanceBench;
import dev.scree.checks.conformance.ConformanceSuite;
import dev.scree.support.joints.JointLosses;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each conformance check fails for an adapter that has the fault it looks for. */
class ConformanceSuiteTest {
    private static Map<String, Status> verdicts(Engine engine) {
        Result result = Lab.run(new ConformanceSuite(), Lab.asset(Lab.sceneOf()).build(), engine);
        return result.checks().stream().collect(Collectors.toMap(Check::name, Check::status));
    }

    @Test
    void everyCheckFailsForAnEngineThatKicksItsBodiesAtRandom() {
        SplittableRandom random = new SplittableRandom(2);
        Engine loose = AlteredEngine.changingScenes(Lab.PHYSX, scene -> scene.toBuilder()
                .joints(List.of())
                .gravityMps2(new Vec3(50, 100, 500))
                .build());
        Map<String, Status> verdicts = verdicts(AlteredEngine.changingBodies(loose, body -> body.toBuilder()
                .linearVelocityMps(Vec3.from(random.doubles(3, 0, 100).toArray(), 0))
                .build()));
        assertThat(verdicts)
                .hasSizeGreaterThan(40)
                .allSatisfy((name, status) -> assertThat(status).as(name).isEqualTo(Status.FAIL));
    }

    @Test
    void anEngineThatAveragesAllFrictionFailsOnlyTheOtherModes() {
        Map<String, Status> verdicts = verdicts(AlteredEngine.changingScenes(Lab.PHYSX, scene -> scene.toBuilder()
                .bodies(scene.bodies().stream()
                        .map(ConformanceSuiteTest::averaging)
                        .toList())
                .build()));
        assertThat(verdicts)
                .containsEntry("ramp-average-0.9", Status.PASS)
                .containsEntry("ramp-min-0.9", Status.FAIL)
                .containsEntry("ramp-multiply-0.4", Status.FAIL)
                .containsEntry("ramp-max-0.1", Status.FAIL)
                .containsEntry("stack", Status.PASS);
    }

    static Stream<Arguments> faultsOfJoints() {
        return Stream.of(
                Arguments.of("drive-sag", drives(drive -> drive.withGains(1.05 * drive.stiffness(), drive.damping()))),
                Arguments.of(
                        "drive-oscillator",
                        coordinates(each -> each.toBuilder().damping(0).build())),
                Arguments.of("drive-force-limit", drives(drive -> drive.limitedTo(1.05 * drive.mostEffort()))),
                Arguments.of(
                        "drive-velocity",
                        coordinates(each -> each.toBuilder().friction(0).build())),
                Arguments.of("mimic", coordinates(each -> each.toBuilder()
                        .mimic(each.mimic()
                                .map(mimic -> new Mimic(mimic.leader(), -mimic.ratio(), mimic.offset()))
                                .orElse(null))
                        .build())),
                Arguments.of(
                        "two-axis-hip",
                        coordinates(each -> each.name().equals("/Yaw")
                                ? each.toBuilder().limits(0, 0).build()
                                : each)),
                Arguments.of("contact-load", (UnaryOperator<Scene>) scene -> scene.toBuilder()
                        .gravityMps2(scene.gravityMps2().times(1.05))
                        .build()));
    }

    private static UnaryOperator<Scene> coordinates(UnaryOperator<Coordinate> fault) {
        return scene -> JointLosses.changed(scene, (index, each) -> fault.apply(each));
    }

    private static UnaryOperator<Scene> drives(UnaryOperator<Drive> fault) {
        return coordinates(each ->
                each.toBuilder().drive(each.drive().map(fault).orElse(null)).build());
    }

    private static Status verdict(String name, Engine engine, Tuning tuning) {
        ConformanceBench bench = new ConformanceBench(
                engine,
                (scene, options) -> Lab.SIMULATOR.open(engine, scene, options),
                SimulationOptions.builder().tuning(tuning).build());
        return ConformanceSuite.cases().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow()
                .run(bench)
                .get(0)
                .status();
    }

    @ParameterizedTest
    @MethodSource("faultsOfJoints")
    void aCaseOfJointsHoldsUnderBothSettingsAndFailsForItsFault(String name, UnaryOperator<Scene> fault) {
        for (Engine engine : Lab.engines()) {
            assertThat(verdict(name, engine, Tuning.STOCK)).as(engine.id()).isEqualTo(Status.PASS);
            assertThat(verdict(name, engine, Tuning.TUNED)).as(engine.id()).isEqualTo(Status.PASS);
            assertThat(verdict(name, AlteredEngine.changingScenes(engine, fault), Tuning.TUNED))
                    .as(engine.id())
                    .isEqualTo(Status.FAIL);
        }
    }

    @Test
    void aMissingCapabilityIsASkipThatNamesIt() {
        Result result = Lab.run(
                new ConformanceSuite(),
                Lab.asset(Lab.sceneOf()).build(),
                AlteredEngine.without(
                        Lab.PHYSX, Capability.REVOLUTE_JOINT, Capability.PLANE, Capability.TRIANGLE_MESH));
        assertThat(result.status()).as(result.reason()).isEqualTo(Status.PASS);
        assertThat(Lab.check(result, "pendulum").status()).isEqualTo(Status.SKIP);
        assertThat(Lab.check(result, "pendulum").cause()).contains("revolute-joint");
        assertThat(result.notes()).anyMatch(note -> note.contains("no plane"));
    }

    private static Body averaging(Body body) {
        return body.toBuilder()
                .colliders(body.colliders().stream()
                        .map(collider -> collider.toBuilder()
                                .material(collider.material().toBuilder()
                                        .frictionCombine(CombineMode.AVERAGE)
                                        .build())
                                .build())
                        .toList())
                .build();
    }
}
