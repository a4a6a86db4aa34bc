/** Turns the physics of a stage into a scene: Z up, with all scale baked into shapes and poses. */
@NullMarked
package dev.scree.usd.scene;

import org.jspecify.annotations.NullMarked;
