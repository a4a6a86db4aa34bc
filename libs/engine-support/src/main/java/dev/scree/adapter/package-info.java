/** What the adapters of native engines share: unpacking libraries, choosing steps, and the life of a simulation. */
@NullMarked
package dev.scree.adapter;

import org.jspecify.annotations.NullMarked;
