/** From an implicit body to a measured prototype with its collider. */
@NullMarked
package dev.scree.shapes.mesh;

import org.jspecify.annotations.NullMarked;
