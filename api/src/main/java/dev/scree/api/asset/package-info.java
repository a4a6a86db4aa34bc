/** Files read as scenes. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.asset;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
