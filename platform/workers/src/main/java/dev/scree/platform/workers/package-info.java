/** Runs jobs in worker processes, so that a crash or a hang in native code costs one job. */
@NullMarked
package dev.scree.platform.workers;

import org.jspecify.annotations.NullMarked;
