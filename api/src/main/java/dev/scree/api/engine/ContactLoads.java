package dev.scree.api.engine;

import org.osgi.annotation.versioning.ConsumerType;

/** A {@link Simulation#feature feature} that reads contact forces. Look it up before the frame that it is to measure. */
@ConsumerType
public interface ContactLoads {
    /** Writes x, y and z of the sum of the contact forces on each body in the last step, in world axes; 0 for a static one. */
    void read(double[] forcesN);
}
