/** Physics engines, and the simulator through which callers run them in real units. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.engine;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
