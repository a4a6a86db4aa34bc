/** Generated grains, and the services that make and store them. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.grain;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
