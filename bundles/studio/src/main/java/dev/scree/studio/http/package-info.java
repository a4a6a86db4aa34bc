/** A small HTTP server that answers only its own page and programs on this computer. */
@NullMarked
package dev.scree.studio.http;

import org.jspecify.annotations.NullMarked;
