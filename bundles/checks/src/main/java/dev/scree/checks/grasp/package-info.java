/** The suite that grips, lifts, shakes and releases an asset. */
@NullMarked
package dev.scree.checks.grasp;

import org.jspecify.annotations.NullMarked;
