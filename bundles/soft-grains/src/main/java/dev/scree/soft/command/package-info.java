/** The command {@code soft}. */
@NullMarked
package dev.scree.soft.command;

import org.jspecify.annotations.NullMarked;
