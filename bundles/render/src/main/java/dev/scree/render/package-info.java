/** Pictures of grains and assets, and the {@code render} command. */
@NullMarked
package dev.scree.render;

import org.jspecify.annotations.NullMarked;
