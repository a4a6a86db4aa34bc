package dev.scree.api.grain;

import java.util.random.RandomGenerator;
import org.osgi.annotation.versioning.ProviderType;

/** What was drawn for one shape. */
@ProviderType
public interface ShapeDraw {
    /** The value of one of the family's own parameters. */
    double value(ShapeParameter parameter);

    /** The same, for a parameter that counts something. */
    default int count(ShapeParameter parameter) {
        return (int) value(parameter);
    }

    /**
     * A fresh stream that depends only on the seed, the shape and the purpose. Take one for each feature, so that more
     * of one feature does not move another.
     */
    RandomGenerator random(String purpose);
}
