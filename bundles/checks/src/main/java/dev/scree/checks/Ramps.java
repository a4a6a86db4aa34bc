package dev.scree.checks;

/** A move from rest to rest. Its top speed is 1.5 times the mean. */
public final class Ramps {
    public static final double PEAK = 1.5;

    private Ramps() {}

    /** The share of the way at a share of the time. */
    public static double way(double time) {
        return time * time * (3 - 2 * time);
    }

    /** The speed at a share of the time, over the mean. */
    public static double speed(double time) {
        return 6 * time * (1 - time);
    }
}
