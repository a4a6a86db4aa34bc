/** What UsdPhysics makes of a stage: bodies, colliders, joints and filters, in SI units and the stage's own axes. */
@NullMarked
package dev.scree.usd.physics;

import org.jspecify.annotations.NullMarked;
