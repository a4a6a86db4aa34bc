/** The Felix shell: Gogo's language, JLine's line editing, and each command as {@code scree:NAME}. */
@NullMarked
package dev.scree.platform.shell;

import org.jspecify.annotations.NullMarked;
