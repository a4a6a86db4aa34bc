/** The sweep service, which joins a plan, its stored results and an executor. */
@NullMarked
package dev.scree.sweep;

import org.jspecify.annotations.NullMarked;
