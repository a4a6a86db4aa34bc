/** Internal: finds commands by name and runs them, for the terminal and the shell. No compatibility promise. */
@NullMarked
package dev.scree.platform.command;

import org.jspecify.annotations.NullMarked;
