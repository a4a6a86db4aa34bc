package dev.scree.support.adapter;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.support.joints.JointTree;
import java.util.List;
import java.util.Map;

/** A scene inside a native engine. {@link SteppedSimulation} makes a simulation of it. */
public interface NativeWorld extends AutoCloseable {
    void step(double seconds);

    /** Writes the state of each dynamic body. */
    void read(BodyStates states);

    /** Sets the velocities of a dynamic body without joints. */
    void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps);

    /** Gives the bodies of a tree their velocities in the states, as nearly as its joints allow. */
    void setVelocities(JointTree tree, BodyStates states);

    /** Loads a dynamic body for the next step. */
    void push(int body, Vec3 forceN, Vec3 torqueNm);

    /** Puts the frame of a kinematic body, or of the dynamic root of a tree, at a pose. */
    void place(int body, Pose pose);

    JointTargets targets();

    JointStates jointStates();

    /** Starts to measure them, if it has not yet. */
    ContactLoads contactLoads();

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
