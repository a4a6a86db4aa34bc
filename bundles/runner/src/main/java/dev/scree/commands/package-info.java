/** The commands that run checks and engines. They parse and print; services do the work. */
@NullMarked
package dev.scree.commands;

import org.jspecify.annotations.NullMarked;
