/** Scenes as models that an unmodified MuJoCo loads. */
@NullMarked
package dev.scree.export.mjcf;

import org.jspecify.annotations.NullMarked;
