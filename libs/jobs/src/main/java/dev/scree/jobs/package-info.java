/** Internal: choosing the jobs of a plan, and jobs and results as data. No compatibility promise. */
@NullMarked
package dev.scree.jobs;

import org.jspecify.annotations.NullMarked;
