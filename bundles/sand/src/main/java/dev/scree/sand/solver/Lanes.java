package dev.scree.sand.solver;

/**
 * The layout of a batch of contacts: one array, in which each quantity has a lane, so contact k's is at {@code LANE + k}.
 *
 * <p>HotSpot 17 turns a loop over lanes into vector instructions only if it has no branch, constant offsets, and at most
 * about seven reads and writes. So the square roots and divisions of a law stand in small loops of their own.
 */
final class Lanes {
    /** The most contacts in a batch: few enough that the lanes stay in the first cache. */
    static final int BATCH = 224;
    /** Keeps a quotient finite when its divisor is zero. */
    static final double TINY = 1e-150;
    /** A cache line longer than a batch, so that the lanes do not compete for the same cache sets. */
    static final int STRIDE = BATCH + 8;

    /** The unit normal, from the second sphere to the first. */
    static final int NX = 0;

    static final int NY = STRIDE;
    static final int NZ = 2 * STRIDE;
    static final int OVERLAP = 3 * STRIDE;
    /** Sums over the two spheres: 1 / R* and 1 / m*. */
    static final int CURVATURE = 4 * STRIDE;

    static final int INVERSE_MASS = 5 * STRIDE;
    /** The velocity at which the first surface slides over the second. */
    static final int VX = 6 * STRIDE;

    static final int VY = 7 * STRIDE;
    static final int VZ = 8 * STRIDE;
    /** The speed of parting, and then the normal force. */
    static final int NORMAL = 9 * STRIDE;
    /** The friction spring's stiffness. */
    static final int SHEAR = 10 * STRIDE;
    /** The friction spring's damping over its stiffness, in s. */
    static final int LAG = 11 * STRIDE;
    /** For a law's own use, and then the share of the spring's force that friction can bear. */
    static final int SHARE = 12 * STRIDE;
    /** The values of the contact's {@link Pairing}. */
    static final int STIFFNESS = 13 * STRIDE;

    static final int DAMPING = 14 * STRIDE;
    static final int SHEAR_STIFFNESS = 15 * STRIDE;
    static final int SHEAR_DAMPING = 16 * STRIDE;
    static final int FRICTION = 17 * STRIDE;
    /** The stretch of the friction spring, then the twist of the rolling spring: what {@link Springs} keeps. */
    static final int SX = 18 * STRIDE;

    static final int SY = 19 * STRIDE;
    static final int SZ = 20 * STRIDE;
    static final int RX = 21 * STRIDE;
    static final int RY = 22 * STRIDE;
    static final int RZ = 23 * STRIDE;

    static final int LENGTH = 24 * STRIDE;

    private Lanes() {}
}
