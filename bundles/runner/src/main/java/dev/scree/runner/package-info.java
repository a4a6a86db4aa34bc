/** Turns a plan into jobs, runs them, and gathers their results into a report. */
@NullMarked
package dev.scree.runner;

import org.jspecify.annotations.NullMarked;
