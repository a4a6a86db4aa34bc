package dev.scree.support.adapter;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.math.Vec3;
import java.util.List;
import java.util.Map;

/** A scene inside a native engine. {@link SteppedSimulation} makes a simulation of it. */
public interface NativeWorld extends AutoCloseable {
    void step(double seconds);

    /** Writes the state of each dynamic body. */
    void read(BodyStates states);

    /** Sets the velocities of a dynamic body. */
    void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps);

    /** Says how a kinematic body moves during the next step. */
    void drive(int body, KinematicStep stride);

    /** Reads a dynamic body back from the engine. */
    CookedBody cooked(int body);

    /** The engine's values in force, other than its step. */
    Map<String, Object> settingsUsed();

    List<String> substitutions();

    /** The time that {@link #step} has spent in native code. */
    long nativeNanos();

    @Override
    void close();
}
