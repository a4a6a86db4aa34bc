/** Runs a sweep's jobs as a Slurm job array. */
@NullMarked
package dev.scree.sweep.slurm;

import org.jspecify.annotations.NullMarked;
