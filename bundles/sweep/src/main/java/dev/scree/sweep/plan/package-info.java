/** Reads a sweep's plan, and turns it into jobs with keys. */
@NullMarked
package dev.scree.sweep.plan;

import org.jspecify.annotations.NullMarked;
