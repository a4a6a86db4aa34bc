package dev.scree.sand.solver;

/**
 * The layout of a batch of contacts: one array, in which each quantity has a lane, so contact k's is at {@code LANE + k}.
 *
 * <p>HotSpot turns a loop over lanes into vector instructions only if it is short and has no branch, and the offsets
 * are constants. That is why the contact laws are many small loops; joining two can halve the solver's speed.
 */
final class Lanes {
    /** The most contacts in a batch: few enough that the lanes stay in the first cache. */
    static final int BATCH = 256;
    /** Keeps a quotient finite when its divisor is zero. */
    static final double TINY = 1e-150;

    /** A cache line longer than a batch, so that the lanes do not compete for the same cache sets. */
    private static final int STRIDE = BATCH + 8;

    /** From the second sphere's centre to the first's, and then the unit normal. */
    static final int NX = 0;

    static final int NY = STRIDE;
    static final int NZ = 2 * STRIDE;
    /** The sum of the radii, and then the overlap. */
    static final int OVERLAP = 3 * STRIDE;

    static final int CURVATURE = 4 * STRIDE;
    static final int INVERSE_MASS = 5 * STRIDE;
    /** The relative velocity of the centres, then of the surfaces, then its tangential part. */
    static final int VX = 6 * STRIDE;

    static final int VY = 7 * STRIDE;
    static final int VZ = 8 * STRIDE;
    /** The sum of each spin times its radius. */
    static final int WX = 9 * STRIDE;

    static final int WY = 10 * STRIDE;
    static final int WZ = 11 * STRIDE;
    /** The friction force on the first sphere, which takes over the lanes of the spins. */
    static final int FX = WX;

    static final int FY = WY;
    static final int FZ = WZ;
    /** The stretch of the friction spring. */
    static final int SX = 12 * STRIDE;

    static final int SY = 13 * STRIDE;
    static final int SZ = 14 * STRIDE;
    /** The speed of parting, and then the normal force. */
    static final int NORMAL = 15 * STRIDE;
    /** The friction spring's stiffness. */
    static final int SHEAR = 16 * STRIDE;
    /** The friction spring's damping over its stiffness, in s. */
    static final int LAG = 17 * STRIDE;
    /** For a law's own use, and then the share of the spring's force that friction can bear. */
    static final int SCRATCH = 18 * STRIDE;
    /** The values of the contact's {@link Pairing}. */
    static final int STIFFNESS = 19 * STRIDE;

    static final int DAMPING = 20 * STRIDE;
    static final int SHEAR_STIFFNESS = 21 * STRIDE;
    static final int SHEAR_DAMPING = 22 * STRIDE;
    static final int FRICTION = 23 * STRIDE;

    static final int LENGTH = 24 * STRIDE;

    private Lanes() {}
}
