package dev.scree.api.soft;

import org.osgi.annotation.versioning.ProviderType;

/** A packing at work, for one thread. Rest shapes carry over from stage to stage. A stage that fails leaves the last good state. */
@ProviderType
public interface SoftSimulation {
    /** The present state. Opening it goes on from here. */
    Packing packing();

    Measures measure();

    /** A copy of x, y and z of the force on each node. */
    double[] forcesN();

    /** Relaxes in the present box. Velocities stay as they are. When the iterations run out, it keeps what it reached. */
    Outcome minimize(Minimizer minimizer) throws InterruptedException;

    /**
     * Minimises, then shrinks or grows the box to a nominal packing fraction.
     *
     * @param onStep runs at each state that is accepted, and may read this simulation
     */
    Outcome compress(double targetPhi, Stepping stepping, Runnable onStep) throws InterruptedException;

    /**
     * Compresses until the contacts keep more than 1e-16 k d² a node, and bisects to 1e-10 of the packing fraction. It ends on the jammed side.
     * Here d is the smallest body's bounding diameter and k the least contact stiffness.
     *
     * @param onStep runs at each unjammed state, and may read this simulation
     */
    Outcome jam(Stepping stepping, Runnable onStep) throws InterruptedException;

    /** Takes velocity Verlet steps of {@code dt} seconds. If they fail, none is kept. */
    Outcome advance(int steps, double dt) throws InterruptedException;
}
