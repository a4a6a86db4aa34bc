/** The suite that tries each joint of an asset. */
@NullMarked
package dev.scree.checks.joints;

import org.jspecify.annotations.NullMarked;
