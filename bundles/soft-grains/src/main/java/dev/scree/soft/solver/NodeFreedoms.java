package dev.scree.soft.solver;

import dev.scree.api.soft.Packing;

/** How the nodes may move: as a list of freedoms, each of three numbers. */
interface NodeFreedoms {
    /** The force on each freedom, from the nodes' present forces. The array is live. */
    double[] loads();

    /** Moves each freedom at its rate for a time. */
    void move(double[] rates, double dt);

    /** Changes the velocities by the present forces. */
    void kick(double dt);

    /** Moves at the present velocities. */
    void drift(double dt);

    double kineticEnergy();

    /** Takes up a state whose positions and velocities the nodes already have. */
    void load(Packing state);

    /** Adds the velocities, and whatever else the nodes' positions leave out. */
    void save(Packing.Builder state);
}
