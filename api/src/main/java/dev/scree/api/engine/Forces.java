package dev.scree.api.engine;

import org.osgi.annotation.versioning.ConsumerType;

/** A {@link Simulation#feature feature} that pushes bodies. */
@ConsumerType
public interface Forces {
    /**
     * Adds loads that act throughout the next frame, and then end. Only dynamic bodies feel them.
     *
     * @param forcesN x, y and z for each body, in world axes, through its centre of mass
     * @param torquesNm x, y and z for each body, in world axes
     */
    void apply(double[] forcesN, double[] torquesNm);
}
