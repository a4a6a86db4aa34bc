/** Faults that show without simulating: the format's own rules, and what bites in practice. */
@NullMarked
package dev.scree.checks.lint;

import org.jspecify.annotations.NullMarked;
