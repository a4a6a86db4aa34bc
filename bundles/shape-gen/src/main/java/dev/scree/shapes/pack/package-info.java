/** From a request to a pack: sizes, moisture, colours, layout and advice. */
@NullMarked
package dev.scree.shapes.pack;

import org.jspecify.annotations.NullMarked;
