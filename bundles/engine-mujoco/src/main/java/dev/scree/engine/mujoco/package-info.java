/** The MuJoCo engine: scenes become MJCF, which the binding compiles and steps. */
@NullMarked
package dev.scree.engine.mujoco;

import org.jspecify.annotations.NullMarked;
