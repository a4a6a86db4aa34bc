package dev.scree.api.engine;

import dev.scree.api.Setting;
import dev.scree.api.math.Vec3;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A scene in motion. It owns native memory until it is closed, and then every method but {@link #close()} throws
 * {@link IllegalStateException}. One thread uses it at a time.
 */
@ConsumerType
public interface Simulation extends AutoCloseable {
    /**
     * Moves time on by whole frames.
     *
     * @throws EngineException if the engine knows that it blew up or dropped contacts
     */
    void advance(int frames);

    /** Writes the state of every body that can move into states made from the same scene. */
    void read(BodyStates states);

    /**
     * Writes x, y and z of each node of the scene's deformable bodies, in their order. An engine with {@link
     * Capability#DEFORMABLE} overrides it.
     */
    default void readNodes(double[] positionsM) {
        if (positionsM.length > 0) {
            throw new UnsupportedOperationException("this engine has no deformable bodies");
        }
    }

    /** Sets the velocities of a dynamic or kinematic body, in world axes. */
    void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps);

    /**
     * A further ability, if the engine has it: {@link Forces}, {@link JointTargets}, {@link JointStates}, {@link ContactLoads}
     * or {@link Placement}. It lasts until the simulation is closed.
     */
    default <T> Optional<T> feature(Class<T> type) {
        return Optional.empty();
    }

    /** What the engine made of a dynamic body; empty if it has no such body. */
    Optional<CookedBody> cooked(int body);

    /** The values in force, as numbers, booleans and words. A declared {@link Setting} appears under its key. */
    Map<String, Object> settingsUsed();

    /** One sentence for each thing in the scene that is approximated or left out. */
    default List<String> substitutions() {
        return List.of();
    }

    /** The time spent stepping inside the engine's own code so far. */
    Duration nativeTime();

    /** Frees the engine's memory. A second call does nothing. */
    @Override
    void close();
}
