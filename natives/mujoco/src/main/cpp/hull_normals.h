#pragma once

#include <mujoco/mujoco.h>

namespace scree {

// Turns round each normal that points into its own hull. MuJoCo's search for several points between two hulls reverses
// about one in 2,000, and that contact then draws the hulls into each other.
void orientHullNormals(const mjModel* m, mjData* d);

}  // namespace scree
