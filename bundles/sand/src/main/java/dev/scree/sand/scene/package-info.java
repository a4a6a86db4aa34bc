/** Sand scene files: what they hold, how they are read, and where their grains start. */
@NullMarked
package dev.scree.sand.scene;

import org.jspecify.annotations.NullMarked;
