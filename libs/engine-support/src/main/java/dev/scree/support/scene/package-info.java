/** Internal: fits a scene to an engine or a format, by its shapes, materials and units. */
@NullMarked
package dev.scree.support.scene;

import org.jspecify.annotations.NullMarked;
