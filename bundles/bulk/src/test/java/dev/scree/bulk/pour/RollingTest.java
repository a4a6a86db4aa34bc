package dev.scree.bulk.pour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.bulk.Wiring;
import dev.scree.geometry.Solid;
import dev.scree.jobs.ServiceLookup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pour needs rolling resistance between grains, so here the floor has none and the ball rolls on a loose body. */
class RollingTest {
    private static final double RADIUS_M = 0.05;
    private static final double SECONDS = 0.5;

    @ParameterizedTest
    @ValueSource(strings = {"physx", "bullet"})
    void aBallRollingOnALooseSlabSlowsAsItsRollingResistanceSays(String engine) {
        double rollingM = 0.002;
        double expectedLossMps = 5.0 / 7 * rollingM / RADIUS_M * 9.81 * SECONDS;
        assertThat(0.5 - speedMps(engine, rollingM)).isCloseTo(expectedLossMps, withinPercentage(10));
        assertThat(speedMps(engine, 0)).isCloseTo(0.5, within(0.005));
    }

    private static double speedMps(String engineId, double rollingM) {
        Material grain =
                Material.builder().friction(0.8).rollingResistanceM(rollingM).build();
        Scene scene = Scene.builder()
                .body(body("/Ball", new Shape.Sphere(RADIUS_M), 1, grain)
                        .pose(Pose.at(0, 0, 0.1 + RADIUS_M))
                        .linearVelocityMps(new Vec3(0.5, 0, 0))
                        .angularVelocityRadps(new Vec3(0, 0.5 / RADIUS_M, 0))
                        .build())
                .body(body("/Slab", new Shape.Box(new Vec3(0.5, 0.5, 0.05)), 20, grain)
                        .pose(Pose.at(0, 0, 0.05))
                        .build())
                .body(Body.builder("/Floor", Body.Motion.STATIC)
                        .collider(Collider.builder("/Floor", new Shape.Plane()).build())
                        .build())
                .build();
        SimulationOptions options = SimulationOptions.builder().build();
        BodyStates states = new BodyStates(scene);
        try (Simulation simulation = Wiring.SIMULATOR.open(
                ServiceLookup.named("engine", engineId, Wiring.ENGINES, Engine::id), scene, options)) {
            simulation.advance((int) (SECONDS * 240));
            simulation.read(states);
        }
        return states.linearVelocity(0).x();
    }

    private static Body.Builder body(String path, Shape shape, double massKg, Material material) {
        return Body.builder(path, Body.Motion.DYNAMIC)
                .mass(Solid.of(shape).withMass(massKg).toMassProperties())
                .collider(Collider.builder(path, shape).material(material).build());
    }
}
