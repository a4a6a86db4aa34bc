/** An engine written against the API alone. Put its jar in {@code deploy/}, and every command can use it. */
@NullMarked
package dev.scree.example.ode4j;

import org.jspecify.annotations.NullMarked;
