package dev.scree.api.engine;

import dev.scree.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/** A {@link Simulation#feature feature} that commands drives. */
@ConsumerType
public interface JointTargets {
    /**
     * Takes a number for each of the scene's {@link Scene#coordinates()}; those without a drive are passed over. The
     * targets hold throughout each frame until others are set, and replace those of the scene, animated ones too.
     */
    void set(double[] positions, double[] velocities);
}
