/** A sand scene that runs while somebody watches it. */
@NullMarked
package dev.scree.studio.live;

import org.jspecify.annotations.NullMarked;
