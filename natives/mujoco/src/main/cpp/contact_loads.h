#pragma once

#include <mujoco/mujoco.h>

#include <array>
#include <utility>
#include <vector>

namespace scree {

// The forces that contacts bore in one step, to be found again in the next. MuJoCo makes its contacts anew each time.
class ContactLoads {
 public:
  // Along a contact's rows: the normal, two of slip, one of spin and two of roll.
  using Load = std::array<mjtNum, 6>;

  void clear() { borne_.clear(); }
  // Call once the constraints are solved.
  void add(const mjData* d, const mjContact& contact);
  // Call between the last add and the first take.
  void sort();
  // What the nearest contact of the same geoms bore, if one was within reach; otherwise zero. Each is taken once.
  Load take(const mjContact& contact, double reach);

 private:
  struct Borne {
    std::pair<int, int> geoms;
    std::array<mjtNum, 3> position;
    Load load;  // force and torque, in world axes
  };

  std::vector<Borne> borne_;
};

}  // namespace scree
