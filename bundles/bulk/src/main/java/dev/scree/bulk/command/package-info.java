/** The commands settle, measure and calibrate. */
@NullMarked
package dev.scree.bulk.command;

import org.jspecify.annotations.NullMarked;
