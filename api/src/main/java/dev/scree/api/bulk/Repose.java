package dev.scree.api.bulk;

import dev.scree.api.math.Vec3;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The angle at which a material's heaps stand. */
@ProviderType
public interface Repose {
    /** The mean over all sides of all heaps. */
    double meanDeg();

    /** The standard deviation among those sides. */
    double stdDeg();

    List<Heap> heaps();

    /** The surface of one heap, and the lines fitted to it. Heights count from the mean surface of its base. */
    @ProviderType
    interface Heap {
        /** How many lie on the base. */
        int grains();

        /** The mean of the sides. */
        double meanDeg();

        /** Toward +X, +Y, -X and -Y. */
        List<Side> sides();
    }

    /** A quarter of a heap. */
    @ProviderType
    interface Side {
        double slopeDeg();

        /** The mean height of each ring: x is its distance from the heap's axis, and z the height. */
        List<Vec3> profileM();

        /** The upper and the lower end of the fitted line, in the same axes. */
        List<Vec3> lineM();
    }
}
