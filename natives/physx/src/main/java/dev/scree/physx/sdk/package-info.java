/** The PhysX objects that a process can have only once. */
@NullMarked
package dev.scree.physx.sdk;

import org.jspecify.annotations.NullMarked;
