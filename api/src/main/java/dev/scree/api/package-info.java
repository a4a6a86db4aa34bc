/** What every contract shares: refusals, progress and named settings. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
