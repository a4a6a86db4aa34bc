/** The suites that run in a worker: feeding grains, and waiting for their rest. */
@NullMarked
package dev.scree.bulk.pour;

import org.jspecify.annotations.NullMarked;
