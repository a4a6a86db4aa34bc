/** Commands, each written once for the terminal and the Felix shell. */
@Export
@Version("1.1.0")
@NullMarked
package dev.scree.api.command;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
