/** Shared by the API's packages. It is not exported, and carries no compatibility promise. */
@NullMarked
package dev.scree.api.internal;

import org.jspecify.annotations.NullMarked;
