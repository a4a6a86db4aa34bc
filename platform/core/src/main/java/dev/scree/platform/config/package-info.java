/** Engine defaults, from the files in {@code etc/} by way of Configuration Admin. */
@NullMarked
package dev.scree.platform.config;

import org.jspecify.annotations.NullMarked;
