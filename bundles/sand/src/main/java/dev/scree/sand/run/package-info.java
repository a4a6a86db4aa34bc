/** A sand scene in motion, and the service that opens one. */
@NullMarked
package dev.scree.sand.run;

import org.jspecify.annotations.NullMarked;
