/** Reads OpenUSD assets: the service that joins composition, physics, scene building and findings. */
@NullMarked
package dev.scree.usd;

import org.jspecify.annotations.NullMarked;
