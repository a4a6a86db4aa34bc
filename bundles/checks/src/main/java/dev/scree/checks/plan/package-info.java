/** Turns a plan into jobs, and their results into a report. */
@NullMarked
package dev.scree.checks.plan;

import org.jspecify.annotations.NullMarked;
