package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Scene;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.provider.Arguments;

/** A scene in one engine under one kind of settings, with its features at hand. */
final class Run implements AutoCloseable {
    final Simulation simulation;
    final BodyStates states;
    final double[] positions;
    final double[] velocities;
    final double[] efforts;
    private final double[] loads;

    Run(Engine engine, Tuning tuning, Scene scene) {
        simulation = Lab.SIMULATOR.open(
                engine, scene, SimulationOptions.builder().tuning(tuning).build());
        states = new BodyStates(scene);
        positions = new double[scene.coordinates().size()];
        velocities = new double[positions.length];
        efforts = new double[positions.length];
        loads = new double[3 * states.count()];
        assertThat(simulation.feature(ContactLoads.class)).isPresent();
    }

    /** Each engine, under both settings. */
    static Stream<Arguments> everywhere() {
        return Lab.engines().stream().flatMap(engine -> Stream.of(Tuning.STOCK, Tuning.TUNED)
                .map(tuning -> Arguments.of(Named.of(engine.id(), engine), tuning)));
    }

    <T> T feature(Class<T> type) {
        return simulation.feature(type).orElseThrow();
    }

    Run after(double seconds) {
        simulation.advance((int) Math.round(240 * seconds));
        simulation.read(states);
        feature(JointStates.class).read(positions, velocities, efforts);
        feature(ContactLoads.class).read(loads);
        return this;
    }

    Vec3 load(int body) {
        return Vec3.from(loads, 3 * body);
    }

    @Override
    public void close() {
        simulation.close();
    }
}
