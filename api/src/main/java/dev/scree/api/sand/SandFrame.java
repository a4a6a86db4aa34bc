package dev.scree.api.sand;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A sand scene at one moment. A grain has the same index in every frame, and emitters add theirs at the end. The arrays
 * are the frame's own and are not copied again.
 */
@ProviderType
public interface SandFrame {
    /** Since time zero. */
    long steps();

    double seconds();

    /** The number of grains, with those that sinks have removed. */
    int count();

    /** How many grains sinks have removed. Their centres and velocities are NaN. */
    int removed();

    /** Each centre as x, y, z. */
    float[] positionsM();

    /** Each velocity as x, y, z. */
    float[] velocitiesMps();

    float[] radiiM();

    /** The length of each velocity. */
    float[] speedsMps();

    /** The colour of a grain's material. */
    Color color(int grain);

    /** Of translation alone, over the grains that are not fixed. */
    double kineticEnergyJ();

    /** Of the grains that are not fixed; the origin when there are none. */
    Vec3 centerOfMassM();

    /** The same obstacles in the same order in every frame. */
    List<SandObstacle> obstacles();

    /** The gauges and the sinks, in the same order in every frame. */
    List<SandGauge> gauges();
}
