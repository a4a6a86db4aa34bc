#include "step_planner.h"

#include <algorithm>
#include <cmath>

namespace scree {
namespace {

const mjtNum* halfExtents(const mjModel* m, int geom) { return m->geom_aabb + 6 * geom + 3; }

}  // namespace

StepPlanner::StepPlanner(const mjModel* m, double travel, double thinnest, double thickest) {
  for (int geom = 0; geom < m->ngeom; geom++) {
    if (m->body_weldid[m->geom_bodyid[geom]] == 0) {
      continue;
    }
    const mjtNum* half = halfExtents(m, geom);
    MovingGeom moving{geom, {}};
    for (int axis = 0; axis < 3; axis++) {
      moving.reach[axis] = travel * std::max(thinnest, std::min(2 * half[axis], thickest));
    }
    geoms_.push_back(moving);
  }
}

double StepPlanner::stepsFor(const mjModel* m, const mjData* d, double seconds) const {
  double stepsPerSecond = 0;
  for (const MovingGeom& geom : geoms_) {
    mjtNum velocity[6], gravity[3];
    mj_objectVelocity(m, d, mjOBJ_GEOM, geom.id, velocity, 1);
    mju_mulMatTVec3(gravity, d->geom_xmat + 9 * geom.id, m->opt.gravity);
    const mjtNum* half = halfExtents(m, geom.id);
    for (int axis = 0; axis < 3; axis++) {
      int next = (axis + 1) % 3, last = (axis + 2) % 3;
      double speed = std::abs(velocity[3 + axis]) + std::abs(gravity[axis]) * seconds;
      if (m->geom_type[geom.id] != mjGEOM_SPHERE) {
        speed += std::hypot(velocity[next] * half[last], velocity[last] * half[next]);
      }
      stepsPerSecond = std::max(stepsPerSecond, speed / geom.reach[axis]);
    }
  }
  return stepsPerSecond * seconds;
}

}  // namespace scree
