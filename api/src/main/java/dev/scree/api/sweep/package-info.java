/** Sweeps: the product of many assets or presets and their options, run in parts and resumed. */
@Export
@Version("1.0.0")
@NullMarked
package dev.scree.api.sweep;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
