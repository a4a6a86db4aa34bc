package dev.scree.sand.solver;

/** What the grains move through. */
public interface Medium {
    /** The numbers that a grain has in a sample: the force on it at rest, then the force lost for each m/s, in kg/s. */
    int WIDTH = 4;

    /** Looks at all the grains, before any is sampled. */
    void survey(SphereArray grains);

    /** Writes a grain's numbers, starting at {@code WIDTH x slot}. Threads call it at once, for different slots. */
    void sample(SphereArray grains, int slot, double seconds, double[] samples);
}
