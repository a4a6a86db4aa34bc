/** Pictures of meshes, text and charts, in plain Java: no display, GPU, system font or AWT. */
@NullMarked
package dev.scree.raster;

import org.jspecify.annotations.NullMarked;
