/** Makes bodies out of asperities, and places them in a box. */
@NullMarked
package dev.scree.soft.body;

import org.jspecify.annotations.NullMarked;
