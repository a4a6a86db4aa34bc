/** NVIDIA PhysX on the CPU as an engine, and the V-HACD that comes with its binding. */
@NullMarked
package dev.scree.engine.physx;

import org.jspecify.annotations.NullMarked;
