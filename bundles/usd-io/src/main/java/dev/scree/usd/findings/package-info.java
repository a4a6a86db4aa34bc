/** The static rules that an asset's USD should keep, for the lint suite. Most codes are SimReady's. */
@NullMarked
package dev.scree.usd.findings;

import org.jspecify.annotations.NullMarked;
