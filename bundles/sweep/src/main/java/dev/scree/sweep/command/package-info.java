/** {@code scree sweep}. */
@NullMarked
package dev.scree.sweep.command;

import org.jspecify.annotations.NullMarked;
