/** Jobs, the suites that judge them, their results, and the reporters that show those. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.check;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
