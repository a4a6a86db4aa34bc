/** Reads the JSON file that describes a packing and what to do with it. */
@NullMarked
package dev.scree.soft.spec;

import org.jspecify.annotations.NullMarked;
