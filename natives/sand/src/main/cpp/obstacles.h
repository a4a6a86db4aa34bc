// A grain against an obstacle.
#pragma once

#include "world.h"

namespace scree {

// What the grains exert on an obstacle, about its position.
struct Wrench {
  Point force, torque;
};

SCREE_INLINE Point within(const Stance& stance, Point offset) {
  return {dot(offset, stance.x), dot(offset, stance.y), dot(offset, stance.z)};
}

SCREE_INLINE int touchCount(const Surface& surface) { return surface.form == Form::kMesh ? kMeshTouches : 1; }

// Calls `visit` with a partner for each touch that a grain may have before the pairs are listed again.
template <class Visit> SCREE_INLINE void forEachObstacleNear(const World& world, int slot, Visit visit) {
  if (!(world.motions[slot].inverseMass > 0)) return;
  Point center = {meters(world.ruler, 0, anchorOf(world, slot, 0)), meters(world.ruler, 1, anchorOf(world, slot, 1)),
                  meters(world.ruler, 2, anchorOf(world, slot, 2))};
  double reach = world.anchors[slot].radius * (1 + 2 * world.law.rupture) + world.skin;
  for (int obstacle = 0; obstacle < world.obstacleCount; obstacle++) {
    const Stance& stance = world.stances[obstacle];
    const Surface& surface = world.surfaces[obstacle];
    Touch touches[kMeshTouches];
    if (touchesOf(surface, world.meshes, within(stance, center - stance.position), reach, touches)) {
      for (int touch = 0; touch < touchCount(surface); touch++) visit(~(obstacle + kTouchStride * touch));
    }
  }
}

// A grain's touch of an obstacle, which acts as a sphere of the grain's size just under the nearest point.
struct Approach {
  Meeting<float> meeting;
  Springs<float> springs;
  const Pairing<float>* pairing;
  Point arm;  // From the obstacle's position to that sphere's centre.
};

// Starts at the first of a grain's links to one obstacle, and returns how many there are. Calls `visit` with the entry
// and the approach of each that holds.
template <class Visit>
SCREE_INLINE int approach(const World& world, int slot, Lists lists, int first, Visit visit) {
  Link* links = lists.links + first;
  const Surface& surface = world.surfaces[~links[0].partner];
  const Stance& stance = world.stances[~links[0].partner];
  const Motion& motion = world.motions[slot];
  float radius = world.places[slot].radius;
  Point offset = Point{meters(world.ruler, 0, quantaOf(world, slot, 0)), meters(world.ruler, 1, quantaOf(world, slot, 1)),
                       meters(world.ruler, 2, quantaOf(world, slot, 2))} -
                 stance.position;
  Touch touches[kMeshTouches];
  int filled = touchesOf(surface, world.meshes, within(stance, offset), radius * (1 + 2 * world.law.rupture), touches);
  for (int index = 0; index < touchCount(surface); index++) {
    const Touch& touch = touches[index];
    if (!(filled >> index & 1) || !(touch.height < radius || links[index].held)) {
      links[index].held = false;
      continue;
    }
    Point normal = touch.normal.x * stance.x + touch.normal.y * stance.y + touch.normal.z * stance.z;
    double height = most(touch.height, -0.5 * radius);
    Approach made;
    made.arm = offset - (height + radius) * normal;
    made.meeting = {as<float>(normal),
                    as<float>(motion.velocity - stance.velocity - cross(stance.spin, made.arm)),
                    motion.spin,
                    as<float>(stance.spin),
                    float(radius - height),
                    radius,
                    radius,
                    radius / (1 + radius * surface.curvature),
                    motion.inverseMass};
    made.springs = {};
    if (links[index].held) made.springs = springsAt(lists, first + index);
    made.pairing = world.pairings + motion.kind * world.kinds + surface.kind;
    visit(first + index, made);
  }
  return touchCount(surface);
}

SCREE_INLINE void settle(const Exchange<float>& exchange, Point arm, Link& link, Load& load, Wrench& wrench) {
  link.held = !(exchange.strain > 0);
  load.force.vector = load.force.vector + exchange.force;
  load.torque.vector = load.torque.vector + exchange.torque;
  wrench.force = wrench.force - as<double>(exchange.force);
  wrench.torque = wrench.torque - cross(arm, as<double>(exchange.force)) + as<double>(exchange.otherTorque);
}

}  // namespace scree
