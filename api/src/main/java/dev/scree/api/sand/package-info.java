/** Sand scenes in motion: many spheres, with wind, that can be read and tuned while they run. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.sand;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
