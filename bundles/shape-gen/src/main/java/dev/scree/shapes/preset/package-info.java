/** Reads presets: the built-in ones, which are resources of this package, and users' files. */
@NullMarked
package dev.scree.shapes.preset;

import org.jspecify.annotations.NullMarked;
