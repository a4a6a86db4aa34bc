/** The drop of a deformable body. */
@NullMarked
package dev.scree.checks.soft;

import org.jspecify.annotations.NullMarked;
