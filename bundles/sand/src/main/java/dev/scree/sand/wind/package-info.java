/** Air that drags on grains, and the winds that move it. */
@NullMarked
package dev.scree.sand.wind;

import org.jspecify.annotations.NullMarked;
