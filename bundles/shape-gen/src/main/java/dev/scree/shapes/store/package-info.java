/** Stores a pack as a folder of files. */
@NullMarked
package dev.scree.shapes.store;

import org.jspecify.annotations.NullMarked;
