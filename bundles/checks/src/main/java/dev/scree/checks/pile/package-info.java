/** The pile drop: all grains of a pack fall at once, and must come to a sound rest. */
@NullMarked
package dev.scree.checks.pile;

import org.jspecify.annotations.NullMarked;
