package dev.scree.api.grain;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Vec3;
import org.osgi.annotation.versioning.ConsumerType;

/** A grain as an implicit volume, and the proportions that its mesh is then stretched to. */
public final class GrainBody {
    private final Field field;
    private final Vec3 proportions;
    private final Fit fit;

    private GrainBody(Field field, Vec3 proportions, Fit fit) {
        this.field = field;
        this.proportions = proportions;
        this.fit = fit;
        for (int axis = 0; axis < 3; axis++) {
            Require.positive("a grain's proportion", proportions.get(axis));
        }
    }

    /**
     * A body with axes of its own, such as a seed, whose extents along X, Y and Z get these proportions. If those are not
     * quite its principal axes, it is sheared until they are.
     */
    public static GrainBody regular(Field field, Vec3 proportions) {
        return new GrainBody(field, proportions, Fit.OWN_AXES);
    }

    /** A body such as a rock, whose extents along its principal axes get these proportions, longest first. */
    public static GrainBody irregular(Field field, Vec3 proportions) {
        return new GrainBody(field, proportions, Fit.PRINCIPAL_AXES);
    }

    /** An exact sphere, which also collides as one. */
    public static GrainBody sphere() {
        return new GrainBody((x, y, z) -> Math.sqrt(x * x + y * y + z * z) - 1, new Vec3(1, 1, 1), Fit.SPHERE);
    }

    public Field field() {
        return field;
    }

    /** Only their ratios matter. */
    public Vec3 proportions() {
        return proportions;
    }

    public Fit fit() {
        return fit;
    }

    /**
     * A solid in one piece that holds the origin and is about 2 across on each axis. It is cut off at -2 and 2. One
     * thread uses it at a time.
     */
    @ConsumerType
    @FunctionalInterface
    public interface Field {
        /** Negative inside and positive outside. The surface is smoothest where this grows in step with distance. */
        double level(double x, double y, double z);
    }

    /** How the mesh is brought to its proportions. */
    public enum Fit {
        OWN_AXES,
        PRINCIPAL_AXES,
        SPHERE
    }
}
