/** Reads models in MJCF through MuJoCo's own compiler, and mends copies of them. */
@NullMarked
package dev.scree.mjcf;

import org.jspecify.annotations.NullMarked;
