package dev.scree.api.engine;

import dev.scree.api.math.Pose;
import org.osgi.annotation.versioning.ConsumerType;

/** A {@link Simulation#feature feature} that moves bodies at once. */
@ConsumerType
public interface Placement {
    /**
     * Puts the frame of a dynamic or kinematic body at a pose, and keeps its velocities. Dynamic bodies that are joined
     * to a dynamic one come along. An engine is asked only to place the root of a tree.
     *
     * @throws IllegalArgumentException if the body is static, or joints tie it to something that is not dynamic
     */
    void place(int body, Pose pose);
}
