/** Boots Felix, keeps its bundles in line with the installation's folders, and cleans up after it. */
@NullMarked
package dev.scree.platform.launcher;

import org.jspecify.annotations.NullMarked;
