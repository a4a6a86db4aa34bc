package dev.scree.api.scene;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;

/** The range checks of this package. Each message gives the name, the bound and the value. */
final class Require {
    private Require() {}

    static void that(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }

    static void positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be finite and above 0, was " + value);
        }
    }

    static void notNegative(String name, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be finite and 0 or more, was " + value);
        }
    }

    static void finite(String name, Vec3 value) {
        if (!value.isFinite()) {
            throw new IllegalArgumentException(name + " must be finite, was " + value);
        }
    }

    static void rotation(String name, Quat value) {
        if (!value.isUnit()) {
            throw new IllegalArgumentException(name + " must be a unit quaternion, was " + value);
        }
    }

    static void pose(String name, Pose value) {
        finite(name, value.position());
        rotation(name, value.rotation());
    }
}
