/** The service: it prepares pours, runs them as jobs, and makes sense of their results. */
@NullMarked
package dev.scree.bulk.lab;

import org.jspecify.annotations.NullMarked;
