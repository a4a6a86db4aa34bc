#pragma once

#include <mujoco/mujoco.h>

#include <vector>

namespace scree {

// Chooses how many steps a frame needs so that no geom moves far for its own extent in that direction.
class StepPlanner {
 public:
  StepPlanner(const mjModel* m, double travel, double thinnest, double thickest);

  // Not rounded. Expects the bodies' velocities to be current.
  double stepsFor(const mjModel* m, const mjData* d, double seconds) const;

 private:
  struct MovingGeom {
    int id;
    mjtNum reach[3];  // how far it may move in one step, along each of its own axes
  };

  std::vector<MovingGeom> geoms_;
};

}  // namespace scree
