/** The commands that run checks and engines. They parse and print; services do the work. */
@NullMarked
package dev.scree.runner.command;

import org.jspecify.annotations.NullMarked;
