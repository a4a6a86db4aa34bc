/** What a sweep keeps on disk. Any number of processes may share it. */
@NullMarked
package dev.scree.sweep.store;

import org.jspecify.annotations.NullMarked;
