package dev.scree.sand.solver;

import org.jspecify.annotations.Nullable;

/** Keeps the pairs of a {@link Solver}'s grains and steps with them. It may work on a copy of the {@link SphereArray}. */
interface Stepper extends AutoCloseable {
    /** What does the work, such as a card's name. */
    String name();

    /** The slots of the array that so many grains need. */
    int slotsFor(int grains);

    /** The grains must be written again afterwards. */
    void setPhysics(ForceModel physics);

    /**
     * Takes the grains of the array, whose pairs must then be listed.
     *
     * @param anchors where to list them, if not at their positions
     */
    void write(HeldContacts contacts, double @Nullable [] anchors);

    /** Brings the array up to date. */
    void read();

    HeldContacts contacts();

    default int contactCount() {
        return contacts().count;
    }

    /** Each grain's x, y, z and radius when the pairs were listed. */
    double[] anchors();

    /** Takes a {@link Medium}'s samples, which follow their grains until these are written again. */
    void setDrags(double[] samples);

    double[] drags();

    /** It comes straight before each listing. */
    GrainCensus census();

    /** Sorts the grains, lists the pairs that are within a skin of meeting, and returns their count. */
    long relist(double skin);

    /** Kicks for half a step and drifts for a whole one. Returns whether a grain has strayed by half the skin. */
    boolean open(double seconds, long sweeps);

    /**
     * Finds the loads and closes the step, and returns whether a grain has strayed.
     *
     * @param continuing whether to open the next step too
     * @param wrenches takes the force and the torque on each obstacle
     */
    boolean sweep(double seconds, long sweeps, boolean continuing, double[] wrenches);

    @Override
    void close();
}
