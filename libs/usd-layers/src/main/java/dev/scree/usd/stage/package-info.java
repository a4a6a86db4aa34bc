/** Composition: the layers of an asset, combined into one tree of prims. It knows no schema. */
@NullMarked
package dev.scree.usd.stage;

import org.jspecify.annotations.NullMarked;
