/** Pictures of meshes, text and charts, in plain Java: no display, GPU or system font. */
@NullMarked
package dev.scree.raster;

import org.jspecify.annotations.NullMarked;
