package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Settings;
import dev.scree.api.UncheckableException;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.conformance.CupMesh;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Solid;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SimulatorTest {
    private static final Body GRAIN = PlainBodies.solid("/Grain", PlainBodies.cube(1e-3), Material.standard())
            .build();

    @Test
    void callersSeeRealUnitsWhileTheEngineSeesItsOwn() {
        List<Scene> seen = new ArrayList<>();
        Engine spy = AlteredEngine.changingScenes(Lab.PHYSX, scene -> {
            seen.add(scene);
            return scene;
        });
        Scene scene = Lab.sceneOf(GRAIN);
        BodyStates states = new BodyStates(scene);
        try (Simulation simulation = Lab.SIMULATOR.open(
                spy, scene, SimulationOptions.builder().frameSeconds(0.001).build())) {
            simulation.setVelocity(0, new Vec3(0.5, 0, 0), Vec3.ZERO);
            simulation.advance(10);
            simulation.read(states);
        }
        assertThat(BodySize.of(seen.get(0).bodies().get(0)).diameterM())
                .isCloseTo(Lab.PHYSX.workingScale().sizeM(), withinPercentage(1e-6));
        assertThat(states.center(0).x()).isCloseTo(0.005, withinPercentage(0.01));
        assertThat(states.linearVelocity(0).z()).isCloseTo(-0.0981, withinPercentage(0.01));
    }

    @Test
    void aLengthSettingIsGivenAndReportedInMetres() {
        SimulationOptions options = SimulationOptions.builder()
                .engineSettings(Settings.NONE.with("contactOffset", 2e-5))
                .build();
        try (Simulation simulation = Lab.SIMULATOR.open(Lab.PHYSX, Lab.sceneOf(GRAIN), options)) {
            assertThat((double) simulation.settingsUsed().get("contactOffset")).isCloseTo(2e-5, withinPercentage(1e-3));
        }
    }

    @Test
    void asAuthoredLeavesTheScaleAlone() {
        try (Simulation simulation = Lab.SIMULATOR.open(
                Lab.PHYSX,
                Lab.sceneOf(GRAIN),
                SimulationOptions.builder().tuning(Tuning.AS_AUTHORED).build())) {
            assertThat(simulation.settingsUsed())
                    .containsEntry("lengthScale", 1.0)
                    .containsEntry("massScale", 1.0);
        }
    }

    @Test
    void anUnknownJointIsRefusedByName() {
        Scene scene = Lab.sceneOf(GRAIN).toBuilder()
                .joint(Joint.builder("/Rope", Joint.Type.OTHER, Joint.WORLD, 0)
                        .typeName("distance")
                        .build())
                .build();
        assertThatThrownBy(() -> Lab.SIMULATOR.open(Lab.PHYSX, scene, SimulationOptions.standard()))
                .isInstanceOf(UncheckableException.class)
                .hasMessageContainingAll("/Rope", "distance");
    }

    @Test
    void everyEngineGetsTheSamePiecesOfAConcaveBody() {
        Scene scene =
                Lab.sceneOf(PlainBodies.solid("/Cup", new Shape.Mesh(CupMesh.of(0.06, 0.1, 0.015)), Material.standard())
                        .build());
        List<List<Double>> volumes = new ArrayList<>();
        for (Engine engine : List.of(Lab.PHYSX, Lab.BULLET)) {
            try (Simulation simulation = Lab.SIMULATOR.open(engine, scene, SimulationOptions.standard())) {
                volumes.add(simulation.cooked(0).orElseThrow().hulls().stream()
                        .map(hull -> Solid.of(hull).mass())
                        .toList());
                assertThat(simulation.substitutions())
                        .anyMatch(note -> note.startsWith("/Cup: ") && note.contains("V-HACD"));
            }
        }
        assertThat(volumes.get(0)).hasSizeGreaterThan(3).zipSatisfy(volumes.get(1), (first, second) -> assertThat(first)
                .isCloseTo(second, withinPercentage(1)));
    }
}
