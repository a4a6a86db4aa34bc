/** The sphere solver as an engine, for scenes of spheres and planes. */
@NullMarked
package dev.scree.sand.engine;

import org.jspecify.annotations.NullMarked;
