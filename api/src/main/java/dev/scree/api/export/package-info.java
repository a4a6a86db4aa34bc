/** Scenes written for other simulators and tools, with the settings and units that make them run there. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.export;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
