package dev.scree.api.engine;

import dev.scree.api.sand.Soil;
import org.osgi.annotation.versioning.ConsumerType;

/** A {@link Simulation#feature feature} that lays sand under all the bodies that move. Z must be up. */
@ConsumerType
public interface GranularGround {
    /**
     * Call it once, before the first frame.
     *
     * @param leastYieldM how far the sand gives elastically under a short step; 0.1 mm suits a foot
     */
    void lay(Soil soil, double surfaceM, double leastYieldM);

    /** Writes four numbers for each body: x, y and z of the ground's force in the last step, and its sinkage in m. */
    void readReactions(double[] reactions);
}
