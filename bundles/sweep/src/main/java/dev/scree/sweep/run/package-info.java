/** Runs a sweep's jobs on this machine, and merges their results. */
@NullMarked
package dev.scree.sweep.run;

import org.jspecify.annotations.NullMarked;
