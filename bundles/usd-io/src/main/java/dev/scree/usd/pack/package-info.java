/** Writes grain packs as OpenUSD; docs/make/pack-format.md describes the result. */
@NullMarked
package dev.scree.usd.pack;

import org.jspecify.annotations.NullMarked;
