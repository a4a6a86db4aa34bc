/** What the adapters of native engines share: unpacking libraries, choosing steps, and the life of a simulation. */
@NullMarked
package dev.scree.support.adapter;

import org.jspecify.annotations.NullMarked;
