/** Internal: where the launcher meets the platform's bundles. No compatibility promise. */
@NullMarked
package dev.scree.platform.spi;

import org.jspecify.annotations.NullMarked;
