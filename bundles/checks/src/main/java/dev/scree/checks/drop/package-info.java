/** The two drops that certify a prop: onto a slope, and onto the floor. */
@NullMarked
package dev.scree.checks.drop;

import org.jspecify.annotations.NullMarked;
