package dev.scree.api.internal;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;

/** The range checks of the API's values. Each message gives the name, the bound and the value. */
public final class Require {
    private Require() {}

    public static void that(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }

    public static void positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be finite and above 0, was " + value);
        }
    }

    public static void notNegative(String name, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be finite and 0 or more, was " + value);
        }
    }

    public static void within(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", was " + value);
        }
    }

    public static void within(String name, int value, int least, int most) {
        that(value >= least && value <= most, name + " must be from " + least + " to " + most + ", was " + value);
    }

    public static void dimensions(int value) {
        that(value == 2 || value == 3, "dimensions must be 2 or 3, was " + value);
    }

    public static void noneOrAll(String name, int found, int wanted) {
        that(found == 0 || found == wanted, name + " must have 0 or " + wanted + " entries, had " + found);
    }

    public static void finite(String name, Vec3 value) {
        if (!value.isFinite()) {
            throw new IllegalArgumentException(name + " must be finite, was " + value);
        }
    }

    public static void rotation(String name, Quat value) {
        if (!value.isUnit()) {
            throw new IllegalArgumentException(name + " must be a unit quaternion, was " + value);
        }
    }

    public static void pose(String name, Pose value) {
        finite(name, value.position());
        rotation(name, value.rotation());
    }
}
