/** Grains in bulk: settled beds, the angle of repose and the packing, and calibration against a measured angle. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.bulk;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
