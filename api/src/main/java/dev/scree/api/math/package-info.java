/** Immutable vectors, rotations and poses. Axes are right-handed; angles are in radians. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.math;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
