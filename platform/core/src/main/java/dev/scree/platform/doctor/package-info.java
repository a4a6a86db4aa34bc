/** {@code scree doctor}: what this machine and this installation have, and what is wrong with them. */
@NullMarked
package dev.scree.platform.doctor;

import org.jspecify.annotations.NullMarked;
