/** The binary "crate" encoding, usdc: versions 0.4 to 0.14 are read, and 0.8 or the oldest that fits is written. */
@NullMarked
package dev.scree.usd.layer.crate;

import org.jspecify.annotations.NullMarked;
