/** UsdGeom and UsdShade: units, transforms, geometry and material bindings. Results are in m, in the stage's own axes. */
@NullMarked
package dev.scree.usd.geom;

import org.jspecify.annotations.NullMarked;
