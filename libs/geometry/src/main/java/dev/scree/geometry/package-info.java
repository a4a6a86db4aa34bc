/** Hulls, mass properties, meshing and distances, as pure functions and immutable values. */
@NullMarked
package dev.scree.geometry;

import org.jspecify.annotations.NullMarked;
