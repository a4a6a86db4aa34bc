/** MuJoCo through JavaCPP. It knows MJCF, numbers and arrays, and nothing of Scree's API. */
@NullMarked
package dev.scree.mujoco;

import org.jspecify.annotations.NullMarked;
