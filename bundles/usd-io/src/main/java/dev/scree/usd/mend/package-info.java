/** Mends a USD asset by a layer over it. */
@NullMarked
package dev.scree.usd.mend;

import org.jspecify.annotations.NullMarked;
