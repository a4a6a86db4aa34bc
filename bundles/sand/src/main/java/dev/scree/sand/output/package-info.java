/** The files that a sand run can leave. */
@NullMarked
package dev.scree.sand.output;

import org.jspecify.annotations.NullMarked;
