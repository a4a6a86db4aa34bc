/** Packings of bodies made of discs or spheres, deformable or rigid. Units are SI; in 2D, z is 0 and a volume is an area. */
@Export
@Version("1.0.0")
@NullMarked
package dev.scree.api.soft;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
