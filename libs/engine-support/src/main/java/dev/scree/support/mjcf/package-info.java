/** Internal: a scene as MJCF, for the MuJoCo engine and for the export alike. */
@NullMarked
package dev.scree.support.mjcf;

import org.jspecify.annotations.NullMarked;
