package dev.scree.api.engine;

import dev.scree.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/** A {@link Simulation#feature feature} that reads joints. */
@ConsumerType
public interface JointStates {
    /**
     * Writes a number for each of the scene's {@link Scene#coordinates()}. A turn does not wrap.
     *
     * @param efforts what the drive exerted in the last step; 0 without one
     */
    void read(double[] positions, double[] velocities, double[] efforts);
}
