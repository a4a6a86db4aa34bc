/** Immutable scenes of bodies, in SI units with Z up. Each value is validated as it is built and refuses NaN,
 * empty hulls and zero masses with an {@link IllegalArgumentException}, so none of them reaches native code. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.scene;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
