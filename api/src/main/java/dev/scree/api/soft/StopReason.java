package dev.scree.api.soft;

/** Why a stage ended. */
public enum StopReason {
    /** The packing fraction, or the number of time steps, was reached. */
    TARGET_REACHED,
    /** The minimiser converged. */
    FORCE_TOLERANCE,
    /** The jamming point was found. */
    BRACKET_CONVERGED,
    /** The steps or iterations ran out. */
    MAX_STEPS,
    /** A minimisation did not converge. */
    MINIMIZATION_FAILED,
    /** A force or a position is no longer finite. */
    NONFINITE,
    /** Time steps more than doubled the energy. */
    UNSTABLE,
    /** The search for the jamming point began in a jammed state. */
    INITIAL_OVERCOMPRESSED,
    /** The next box would be narrower than a body, or if it is periodic than two of the largest node. */
    BOX_TOO_SMALL,
    /** The next box would have less volume than the bodies. */
    BOX_FULL;

    public boolean succeeded() {
        return this == TARGET_REACHED || this == FORCE_TOLERANCE || this == BRACKET_CONVERGED;
    }
}
