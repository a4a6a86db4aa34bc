/** Internal: reading files as people save them, and writing files whole. No compatibility promise. */
@NullMarked
package dev.scree.files;

import org.jspecify.annotations.NullMarked;
