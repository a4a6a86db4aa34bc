/** Bullet, in double precision, as an engine. */
@NullMarked
package dev.scree.engine.bullet;

import org.jspecify.annotations.NullMarked;
