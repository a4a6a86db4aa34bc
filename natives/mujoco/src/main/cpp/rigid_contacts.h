#pragma once

#include <mujoco/mujoco.h>

#include <vector>

#include "contact_loads.h"
#include "surfaces.h"

namespace scree {

// Turns MuJoCo's spring-and-damper contacts and limits into rigid ones with restitution and Coulomb friction.
//
// MuJoCo's solver drives each constraint towards a reference acceleration. Here that reference is whatever reaches a
// chosen velocity by the end of the step: no slip, and a rebound or a gentle push along the normal. The solver itself
// is unchanged, and an impact needs one step rather than the dozens that a spring would.
class RigidContacts {
 public:
  struct Options {
    double slop;          // the depth at which a contact rests, as a share of the thinner geom
    double bounceSpeed;   // slower impacts do not rebound
    double acceleration;  // gravity, or what stands for it
    double softest;       // the most that a contact may yield, as acceleration over force
  };

  RigidContacts(mjModel* m, Options options);

  // Call between collision detection and the making of constraints.
  void placeOnSurfaces(mjData* d) const;
  // Call between the making of constraints and of islands.
  void stiffen(const mjModel* m, mjData* d);
  // Call in place of mj_fwdConstraint.
  void solve(const mjModel* m, mjData* d, const Surfaces& surfaces);
  // Call after integration.
  void backdateImpacts(const mjModel* m, mjData* d);

 private:
  struct Touch {
    const mjContact* contact;
    double target;    // the speed of separation that the step should end with
    double slip;      // the slip expected at the end of the step, weighted by friction
    double impact;    // the closing speed, or 0 for a contact that does not rebound
    double lateness;  // how long ago the impact really happened
    ContactLoads::Load load;  // what it bore in the last step
  };

  Touch plan(const mjModel* m, const mjData* d, const mjContact& contact, double restitution) const;
  void recallLoads(const mjModel* m);
  void rememberLoads(const mjData* d);
  void aimLimits(const mjModel* m, mjData* d) const;
  void aimContacts(const mjModel* m, mjData* d) const;
  bool reviseSlip(const mjModel* m, const mjData* d);

  Options options_;
  double lastStep_;
  std::vector<double> slops_;  // by geom
  std::vector<Touch> touches_;
  ContactLoads loads_;
  std::vector<mjtNum> rows_;   // scratch, one value for each constraint row
  std::vector<mjtNum> shift_;  // scratch, one value for each degree of freedom
};

}  // namespace scree
