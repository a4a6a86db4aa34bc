/** The export command, and meshes as Wavefront OBJ. */
@NullMarked
package dev.scree.export;

import org.jspecify.annotations.NullMarked;
