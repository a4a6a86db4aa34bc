/** The built-in shape families, and the features that they share. */
@NullMarked
package dev.scree.shapes.family;

import org.jspecify.annotations.NullMarked;
