/** Forces and motion of packings, on flat arrays with x, y and z for each node. */
@NullMarked
package dev.scree.soft.solver;

import org.jspecify.annotations.NullMarked;
