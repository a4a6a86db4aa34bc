/** Random draws that depend on a seed, a purpose and an index, and on nothing else. */
@NullMarked
package dev.scree.shapes.draw;

import org.jspecify.annotations.NullMarked;
