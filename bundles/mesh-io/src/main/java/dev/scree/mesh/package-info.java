/** Reads OBJ, STL, PLY, glTF and DAE files through Assimp, as parts of robots and as rigid bodies. */
@NullMarked
package dev.scree.mesh;

import org.jspecify.annotations.NullMarked;
