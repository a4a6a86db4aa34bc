package dev.scree.sand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.testkit.EngineConformance;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SandEngineTest extends EngineConformance {
    private static final double RADIUS = 0.05;

    @Override
    protected Engine engine() {
        return new SandEngine();
    }

    @Test
    void aKinematicSphereKeepsItsSpeedAndKnocksAnotherAway() {
        Body bat = ball("/Bat", 0, 0).motion(Body.Motion.KINEMATIC).build();
        Scene scene = Scene.builder()
                .gravityMps2(Vec3.ZERO)
                .body(bat)
                .body(ball("/Ball", 0.2, 0).build())
                .build();
        try (Simulation simulation =
                open(scene, SimulationOptions.builder().impactSpeedMps(4).build())) {
            simulation.setVelocity(0, Vec3.UNIT_X, Vec3.UNIT_Z);
            BodyStates end = after(simulation, scene, 240);
            assertThat(end.center(0).x()).isCloseTo(1, within(1e-9));
            assertThat(end.rotation(0).rotate(Vec3.UNIT_X).x()).isCloseTo(Math.cos(1), within(1e-9));
            assertThat(end.linearVelocity(1).x()).isCloseTo(1.5, within(0.03));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {RADIUS, 20 * RADIUS})
    void aBallRestsOnAFixedSphereOfAnySize(double radius) {
        Body base = ball("/Base", 0, -radius)
                .motion(Body.Motion.STATIC)
                .colliders(List.of(
                        Collider.builder("/Base", new Shape.Sphere(radius)).build()))
                .build();
        Scene scene = Scene.builder()
                .body(ball("/Ball", 0, 2 * RADIUS).build())
                .body(base)
                .build();
        try (Simulation simulation = open(scene, SimulationOptions.standard())) {
            assertThat(after(simulation, scene, 240).center(0).z()).isCloseTo(RADIUS, withinPercentage(1));
        }
    }

    @Test
    void aLopsidedSphereIsRefusedByName() {
        Body lopsided = ball("/Loaded", 0, 0)
                .mass(new MassProperties(1, new Vec3(0.02, 0, 0), new Vec3(1e-3, 1e-3, 1e-3), Quat.IDENTITY))
                .build();
        assertThatThrownBy(() -> open(Scene.builder().body(lopsided).build(), SimulationOptions.standard()))
                .isInstanceOf(EngineException.class)
                .hasMessageContaining("/Loaded");
    }

    private static BodyStates after(Simulation simulation, Scene scene, int frames) {
        BodyStates states = new BodyStates(scene);
        simulation.advance(frames);
        simulation.read(states);
        return states;
    }

    private static Body.Builder ball(String path, double x, double z) {
        return Body.builder(path, Body.Motion.DYNAMIC)
                .pose(Pose.at(x, 0, z))
                .mass(new MassProperties(1, Vec3.ZERO, new Vec3(1e-3, 1e-3, 1e-3), Quat.IDENTITY))
                .collider(Collider.builder(path, new Shape.Sphere(RADIUS))
                        .material(Material.builder().restitution(0.5).build())
                        .build());
    }
}
