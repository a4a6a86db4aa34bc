/** Internal: how a scene is handed to an unmodified engine. An export and a check under stock settings both ask here. */
@NullMarked
package dev.scree.support.stock;

import org.jspecify.annotations.NullMarked;
