/** Layers that lie over a USD file and add one engine's settings to it. */
@NullMarked
package dev.scree.export.usd;

import org.jspecify.annotations.NullMarked;
