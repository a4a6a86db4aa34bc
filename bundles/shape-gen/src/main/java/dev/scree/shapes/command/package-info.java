/** The commands {@code generate} and {@code presets}. */
@NullMarked
package dev.scree.shapes.command;

import org.jspecify.annotations.NullMarked;
