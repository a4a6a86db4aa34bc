/** Measures granular ground for resistive force theory, from grains or from a plate test. */
@NullMarked
package dev.scree.terrain;

import org.jspecify.annotations.NullMarked;
