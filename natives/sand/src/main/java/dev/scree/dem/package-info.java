/** The sand solver's step in C++, on a CPU or an NVIDIA card. */
@NullMarked
package dev.scree.dem;

import org.jspecify.annotations.NullMarked;
