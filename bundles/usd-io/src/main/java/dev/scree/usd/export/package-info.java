/** Layers that lie over a USD file and add one engine's settings to it. */
@NullMarked
package dev.scree.usd.export;

import org.jspecify.annotations.NullMarked;
