/** Short ways to write prims, and opinions about the prims of a stage. */
@NullMarked
package dev.scree.usd.author;

import org.jspecify.annotations.NullMarked;
