/** The command {@code scree sand}. */
@NullMarked
package dev.scree.sand.command;

import org.jspecify.annotations.NullMarked;
