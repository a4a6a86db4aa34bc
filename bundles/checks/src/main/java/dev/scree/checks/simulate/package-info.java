/** Runs a scene just as its file has it. */
@NullMarked
package dev.scree.checks.simulate;

import org.jspecify.annotations.NullMarked;
