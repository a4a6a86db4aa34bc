/** Videos of recorded runs. */
@NullMarked
package dev.scree.render.video;

import org.jspecify.annotations.NullMarked;
