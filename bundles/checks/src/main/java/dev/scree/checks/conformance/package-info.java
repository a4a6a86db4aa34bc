/** Small scenes with closed-form answers, which every engine must give. */
@NullMarked
package dev.scree.checks.conformance;

import org.jspecify.annotations.NullMarked;
