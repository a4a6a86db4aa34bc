/** Scenes as URDF files that PyBullet loads without flags. */
@NullMarked
package dev.scree.export.urdf;

import org.jspecify.annotations.NullMarked;
