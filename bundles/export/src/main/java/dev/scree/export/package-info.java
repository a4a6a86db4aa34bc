/** The export command, what every format is given to write, and meshes as Wavefront OBJ. */
@NullMarked
package dev.scree.export;

import org.jspecify.annotations.NullMarked;
