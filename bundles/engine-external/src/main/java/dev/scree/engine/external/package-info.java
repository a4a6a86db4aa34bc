/** Blender, Omniverse PhysX and Newton as engines. Each runs in the user's Python, and loads USD through its own importer. */
@NullMarked
package dev.scree.engine.external;

import org.jspecify.annotations.NullMarked;
