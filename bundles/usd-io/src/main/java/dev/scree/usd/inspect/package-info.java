/** The {@code inspect} command: what physics a file holds, as a summary or as JSON. */
@NullMarked
package dev.scree.usd.inspect;

import org.jspecify.annotations.NullMarked;
