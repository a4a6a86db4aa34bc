/** The studio: a page on this computer that shows and tunes a running sand scene, previews presets and opens reports. */
@NullMarked
package dev.scree.studio;

import org.jspecify.annotations.NullMarked;
