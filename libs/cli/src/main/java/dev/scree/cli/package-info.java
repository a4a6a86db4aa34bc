/** Internal: what all commands share, from parsing to progress. No compatibility promise. */
@NullMarked
package dev.scree.cli;

import org.jspecify.annotations.NullMarked;
