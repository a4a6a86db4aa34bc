package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.CombineMode;
import dev.scree.checks.conformance.ConformanceSuite;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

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
