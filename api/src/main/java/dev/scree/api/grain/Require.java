package dev.scree.api.grain;

/** The range checks of this package. Each message gives the name, the bound and the value. */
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

    static void within(String name, double value, double minimum, double maximum) {
        that(
                value >= minimum && value <= maximum,
                name + " must be from " + minimum + " to " + maximum + ", was " + value);
    }
}
