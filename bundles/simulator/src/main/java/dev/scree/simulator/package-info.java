/** Stands between callers and engines: contact options, convex pieces and scaled units. */
@NullMarked
package dev.scree.simulator;

import org.jspecify.annotations.NullMarked;
