/** A plain Java program that embeds Scree. */
@NullMarked
package dev.scree.example;

import org.jspecify.annotations.NullMarked;
