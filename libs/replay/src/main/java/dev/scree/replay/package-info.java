/** Recorded runs, and the JSON file that holds them. */
@NullMarked
package dev.scree.replay;

import org.jspecify.annotations.NullMarked;
