package dev.scree.api.bulk;

/** Range checks that name the value. */
final class Require {
    private Require() {}

    static void that(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }

    static void positive(String name, double value) {
        that(value > 0 && Double.isFinite(value), name + " must be above 0, was " + value);
    }

    static void within(String name, int value, int least, int most) {
        that(value >= least && value <= most, name + " must be from " + least + " to " + most + ", was " + value);
    }
}
