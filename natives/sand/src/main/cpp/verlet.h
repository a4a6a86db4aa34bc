// The two halves of a velocity Verlet step, for one grain.
#pragma once

#include "world.h"

namespace scree {

SCREE_INLINE void kick(const Step& step, const Load& acceleration, Motion& motion) {
  motion.velocity = motion.velocity + (step.seconds / 2) * as<double>(acceleration.force.vector);
  motion.spin = motion.spin + float(step.seconds / 2) * acceleration.torque.vector;
}

// A grain that has strayed takes its anchor along, since it may have gone farther than a place can tell.
SCREE_INLINE void leap(const World& world, int slot, Point quanta) {
  const double moves[3] = {quanta.x, quanta.y, quanta.z};
  for (int axis = 0; axis < 3; axis++) {
    int64_t move = fabs(moves[axis]) < 1e15 ? int64_t(rint(moves[axis])) : 0;
    setAnchor(world, slot, axis, quantaOf(world, slot, axis) + move);
  }
}

// Returns whether the grain is now too far from its anchor, or not finite.
SCREE_INLINE bool drift(const World& world, const Step& step, Vec<float> units, int slot, Point velocity) {
  Point quanta = {velocity.x * step.quantaPerSpeed[0] + step.dither, velocity.y * step.quantaPerSpeed[1] + step.dither,
                  velocity.z * step.quantaPerSpeed[2] + step.dither};
  Place& place = world.places[slot];
  Vec<float> gone = apart(units, place, world.anchors[slot]) + as<float>(step.seconds * velocity);
  if (!(dot(gone, gone) <= step.slack * step.slack)) {
    leap(world, slot, quanta);
    return true;
  }
  place.at[0] += uint32_t(llrint(quanta.x));
  place.at[1] += uint32_t(llrint(quanta.y));
  place.at[2] += uint32_t(llrint(quanta.z));
  return false;
}

SCREE_INLINE bool openStep(const World& world, int slot) {
  kick(world.step, world.loads[slot], world.motions[slot]);
  return drift(world, world.step, unitsOf(world.ruler), slot, world.motions[slot].velocity);
}

// Ends a step under a load, and opens the next if one follows. The step and units are a caller's copies, which no
// write through the world can change.
SCREE_INLINE bool closeStep(const World& world, const Step& step, Vec<float> units, int slot, Load load) {
  Motion motion = world.motions[slot];
  Vec<float> force = load.force.vector;
  if (world.drags) {
    force = force + (world.drags[slot].vector - world.drags[slot].scalar * as<float>(motion.velocity));
  }
  load.force.vector = motion.inverseMass > 0 ? motion.inverseMass * force + step.gravity : Vec<float>{};
  load.torque.vector = motion.inverseInertia * load.torque.vector;
  kick(step, load, motion);
  if (step.continuing) {
    kick(step, load, motion);
  } else {
    world.loads[slot] = load;
  }
  world.motions[slot].velocity = motion.velocity;
  world.motions[slot].spin = motion.spin;
  return step.continuing && drift(world, step, units, slot, motion.velocity);
}

}  // namespace scree
