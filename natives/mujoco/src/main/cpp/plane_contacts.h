#pragma once

#include <mujoco/mujoco.h>

namespace scree {

// Gives a hull that lies on a plane a contact at each corner of what it stands on. MuJoCo leaves out every vertex near
// the deepest one, and a rigid contact then rocks a rounded grain from one to the next for ever.
void completePlaneContacts(const mjModel* m, mjData* d);

}  // namespace scree
