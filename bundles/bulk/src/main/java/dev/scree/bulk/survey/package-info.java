/** Measures grains that lie still: their surface, slope and packing. */
@NullMarked
package dev.scree.bulk.survey;

import org.jspecify.annotations.NullMarked;
