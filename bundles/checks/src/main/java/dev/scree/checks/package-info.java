/** What the suites share. */
@NullMarked
package dev.scree.checks;

import org.jspecify.annotations.NullMarked;
