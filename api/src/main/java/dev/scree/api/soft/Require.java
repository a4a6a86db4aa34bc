package dev.scree.api.soft;

/** The checks of this package's values. */
final class Require {
    private Require() {}

    static void that(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }

    static void positive(String name, double value) {
        that(value > 0 && Double.isFinite(value), name + " must be finite and above 0, was " + value);
    }

    static void dimensions(int value) {
        that(value == 2 || value == 3, "dimensions must be 2 or 3, was " + value);
    }

    static void noneOrAll(String name, int found, int wanted) {
        that(found == 0 || found == wanted, name + " must have 0 or " + wanted + " entries, had " + found);
    }
}
