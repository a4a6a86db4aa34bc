/** Records packings, and writes them as data and pictures. */
@NullMarked
package dev.scree.soft.output;

import org.jspecify.annotations.NullMarked;
