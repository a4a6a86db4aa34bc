#include "hull_normals.h"

namespace scree {

void orientHullNormals(const mjModel* m, mjData* d) {
  for (int i = 0; i < d->ncon; i++) {
    mjContact& contact = d->contact[i];
    // Planes and height fields come first in a pair, and have no centre.
    if (m->geom_type[contact.geom[0]] < mjGEOM_SPHERE) {
      continue;
    }
    mjtNum apart[3];
    mju_sub3(apart, d->geom_xpos + 3 * contact.geom[1], d->geom_xpos + 3 * contact.geom[0]);
    // Along a true normal, the centres are out of order only by less than the overlap.
    if (mju_dot3(apart, contact.frame) < contact.dist) {
      mju_scl(contact.frame, contact.frame, -1, 6);
    }
  }
}

}  // namespace scree
