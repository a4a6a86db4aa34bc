/** Reads and mends robots in URDF. */
@NullMarked
package dev.scree.urdf;

import org.jspecify.annotations.NullMarked;
