/** The discrete element solver: spheres, their contacts, and velocity Verlet. It knows no file and no service. */
@NullMarked
package dev.scree.sand.solver;

import org.jspecify.annotations.NullMarked;
