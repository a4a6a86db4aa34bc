/** What particle solvers share: periodic boxes, neighbour search, a team of threads and VTK files. */
@NullMarked
package dev.scree.particles;

import org.jspecify.annotations.NullMarked;
