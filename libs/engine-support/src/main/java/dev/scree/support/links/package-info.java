/** What the readers of URDF and MJCF share: links as a scene, and their mending. */
@NullMarked
package dev.scree.support.links;

import org.jspecify.annotations.NullMarked;
