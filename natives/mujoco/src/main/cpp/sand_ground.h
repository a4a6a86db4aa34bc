#pragma once

#include "foot.h"

namespace scree {

// Level sand under every body that moves, by the law of the terrain plug-in.
class SandGround {
 public:
  SandGround(const mjModel* m, terrain::Soil soil, double surface, double leastYield) : soil_(soil), surface_(surface) {
    for (int body = 1; body < m->nbody; body++) {
      if (m->body_weldid[body] != 0) states_.emplace_back(feet_.emplace_back(m, body, leastYield).stateSize());
    }
    reactions_.resize(m->nbody);
  }

  // Runs one step under the sand's forces. The bodies' motion must be up to date.
  template <class Step> void press(const mjModel* m, mjData* d, Step step) {
    std::vector<mjtNum> others(d->xfrc_applied, d->xfrc_applied + 6 * m->nbody);
    for (size_t index = 0; index < feet_.size(); index++) {
      int body = feet_[index].body();
      reactions_[body] = feet_[index].press(
          m, d, states_[index].data(), 0, [&](terrain::Vector point) { return surface_ - point.z; },
          [&](terrain::Vector) { return soil_; });
      feet_[index].advance(states_[index].data());
      mju_addTo3(d->xfrc_applied + 6 * body, &reactions_[body].force.x);
      mju_addTo3(d->xfrc_applied + 6 * body + 3, &reactions_[body].torque.x);
    }
    step();
    std::copy(others.begin(), others.end(), d->xfrc_applied);
  }

  void read(double* numbers) const {
    for (const terrain::Reaction& reaction : reactions_) {
      reaction.force.copyTo(numbers);
      numbers[3] = reaction.sinkage;
      numbers += 4;
    }
  }

 private:
  terrain::Soil soil_;
  double surface_;
  std::vector<terrain::Foot> feet_;
  std::vector<std::vector<mjtNum>> states_;
  std::vector<terrain::Reaction> reactions_;
};

}  // namespace scree
