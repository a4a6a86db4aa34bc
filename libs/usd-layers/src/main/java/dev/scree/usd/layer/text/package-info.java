/** The text encoding, usda. */
@NullMarked
package dev.scree.usd.layer.text;

import org.jspecify.annotations.NullMarked;
