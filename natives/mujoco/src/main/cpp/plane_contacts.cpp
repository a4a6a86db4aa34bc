#include "plane_contacts.h"

#include <algorithm>
#include <vector>

namespace scree {
namespace {

constexpr int kMostCorners = 4;

struct Corner {
  mjtNum pos[3];
  mjtNum dist;     // negative below the plane
  mjtNum spacing;  // from the nearest corner that has a contact
};

void findSunkenCorners(const mjModel* m, const mjData* d, const mjContact& contact, std::vector<Corner>& corners) {
  int geom = contact.geom[1], mesh = m->geom_dataid[geom];
  const mjtNum* normal = contact.frame;
  mjtNum offset[3], localNormal[3];
  mju_sub3(offset, d->geom_xpos + 3 * geom, d->geom_xpos + 3 * contact.geom[0]);
  mju_mulMatTVec3(localNormal, d->geom_xmat + 9 * geom, normal);
  mjtNum height = mju_dot3(offset, normal);
  corners.clear();
  for (int i = 0; i < m->mesh_vertnum[mesh]; i++) {
    const float* stored = m->mesh_vert + 3 * (m->mesh_vertadr[mesh] + i);
    mjtNum vertex[3] = {stored[0], stored[1], stored[2]};
    mjtNum dist = height + vertex[0] * localNormal[0] + vertex[1] * localNormal[1] + vertex[2] * localNormal[2];
    if (dist < 0) {
      Corner corner{{}, dist, mjMAXVAL};
      mju_mulMatVec3(corner.pos, d->geom_xmat + 9 * geom, vertex);
      mju_addTo3(corner.pos, d->geom_xpos + 3 * geom);
      mju_addToScl3(corner.pos, normal, -dist / 2);
      corners.push_back(corner);
    }
  }
}

// Starts from MuJoCo's contact at the deepest vertex, and adds the corner farthest from those taken, in turn.
void addSpreadCorners(const mjModel* m, mjData* d, mjContact contact, std::vector<Corner>& corners) {
  for (int taken = 1; taken < std::min<int>(kMostCorners, corners.size()); taken++) {
    for (Corner& corner : corners) {
      corner.spacing = std::min(corner.spacing, mju_dist3(corner.pos, contact.pos));
    }
    const Corner& farthest = *std::max_element(corners.begin(), corners.end(),
                                               [](const Corner& a, const Corner& b) { return a.spacing < b.spacing; });
    mju_copy3(contact.pos, farthest.pos);
    contact.dist = farthest.dist;
    mj_addContact(m, d, &contact);
  }
}

}  // namespace

void completePlaneContacts(const mjModel* m, mjData* d) {
  std::vector<Corner> corners;
  for (int i = 0, found = d->ncon; i < found; i++) {
    mjContact& contact = d->contact[i];
    if (m->geom_type[contact.geom[0]] != mjGEOM_PLANE || m->geom_type[contact.geom[1]] != mjGEOM_MESH) {
      continue;
    }
    if (i > 0 && std::equal(contact.geom, contact.geom + 2, d->contact[i - 1].geom)) {
      contact.exclude = 1;
    } else {
      findSunkenCorners(m, d, contact, corners);
      addSpreadCorners(m, d, contact, corners);
    }
  }
}

}  // namespace scree
