// Work for one numbered thread each. Threads of a launch may run in any order, and give the same bits in all.
#pragma once

#include "grid.h"
#include "obstacles.h"
#include "verlet.h"

// A card runs them all. A CPU has a faster way to the pairs, and runs only the first list.
#define SCREE_SHARED_KERNELS(X) \
  X(openGrain) X(anchorGrain) X(surveyChunk) X(countGrain) X(sumChunk) X(scanChunk) X(scatterGrain) X(rankGrain) \
  X(gatherRecord) X(returnRecord)
#define SCREE_KERNELS(X) SCREE_SHARED_KERNELS(X) X(countLinks) X(listLinks) X(collideGrain) X(closeGrain)

namespace scree {

enum class Kernel {
#define SCREE_NAME(name) name,
  SCREE_KERNELS(SCREE_NAME)
#undef SCREE_NAME
};

SCREE_INLINE void openGrain(const World& world, int slot) {
  if (openStep(world, slot)) addShared(world.tallies, 1);
}

SCREE_INLINE void anchorGrain(const World& world, int slot) {
  for (int axis = 0; axis < 3; axis++) {
    int64_t quanta = quantaOf(world, slot, axis), period = world.ruler.period[axis];
    bool outside = period > 0 && (quanta < 0 || quanta >= period);
    setAnchor(world, slot, axis, outside ? (quanta % period + period) % period : quanta);
  }
}

SCREE_INLINE void surveyChunk(const World& world, int chunk) {
  Survey survey = {{1e300, 1e300, 1e300}, {-1e300, -1e300, -1e300}, 0, 0};
  for (int slot = chunk * kChunk; slot < least(world.count, (chunk + 1) * kChunk); slot++) {
    for (int axis = 0; axis < 3; axis++) {
      survey.low[axis] = least(survey.low[axis], double(anchorOf(world, slot, axis)));
      survey.high[axis] = most(survey.high[axis], double(anchorOf(world, slot, axis)));
    }
    double radius = world.places[slot].radius;
    // What is no number counts as very fast.
    double speed = least(dot(world.motions[slot].velocity, world.motions[slot].velocity), 1e200);
    survey.speed = most(survey.speed, speed);
    survey.haste = most(survey.haste, speed / (radius * radius));
  }
  world.surveys[chunk] = survey;
}

// A counting sort by cell: count, scan, scatter, and rank within the cell.
SCREE_INLINE void countGrain(const World& world, int slot) {
  world.cells[slot] = cellOf(world, slot);
  world.tickets[slot] = takeTicket(world.grid.starts + world.cells[slot]);
}

SCREE_INLINE void sumChunk(const World& world, int chunk) {
  int64_t sum = 0;
  for (int at = chunk * kChunk, end = least(world.termCount, at + kChunk); at < end; at++) sum += world.terms[at];
  world.chunkSums[chunk] = int32_t(least<int64_t>(sum, INT32_MAX));
}

SCREE_INLINE void scanChunk(const World& world, int chunk) {
  int32_t sum = world.chunkSums[chunk];
  for (int at = chunk * kChunk, end = least(world.termCount, at + kChunk); at < end; at++) {
    int32_t term = world.terms[at];
    world.terms[at] = sum;
    sum += term;
  }
}

SCREE_INLINE void scatterGrain(const World& world, int slot) {
  world.scattered[world.grid.starts[world.cells[slot]] + world.tickets[slot]] = slot;
}

// Tickets come in any order, so the grains of a cell are put back into the order of their slots.
SCREE_INLINE void rankGrain(const World& world, int slot) {
  const int32_t* cell = world.grid.starts + world.cells[slot];
  int rank = cell[0];
  for (int at = cell[0]; at < cell[1]; at++) rank += world.scattered[at] < slot;
  world.order[rank] = slot;
}

SCREE_INLINE void gatherRecord(const World& world, int slot) {
  world.spare[slot] = world.records[int64_t{world.order[slot]} * world.recordWidth];
}

SCREE_INLINE void returnRecord(const World& world, int slot) { world.records[int64_t{slot} * world.recordWidth] = world.spare[slot]; }

// On a card each grain lists all its partners and keeps its own springs, so no two threads write one load.
SCREE_INLINE void countLinks(const World& world, int slot) {
  int count = 0;
  forEachGrainNear(world, slot, [&](int) { count++; });
  forEachObstacleNear(world, slot, [&](int) { count++; });
  world.fresh.starts[slot] = count;
}

SCREE_INLINE void listLinks(const World& world, int slot) {
  int entry = world.fresh.starts[slot];
  auto add = [&](int partner) {
    Springs<float> springs = {};
    bool held = recall(world.held, world.order[slot], partner < 0 ? partner : world.order[partner], springs);
    setSprings(world.fresh, entry, springs);
    world.fresh.links[entry++] = {partner, held};
  };
  forEachGrainNear(world, slot, add);
  forEachObstacleNear(world, slot, add);
}

SCREE_INLINE void meetGrain(const World& world, const Place& place, const Motion& motion, int entry, Load& load) {
  Link& link = world.held.links[entry];
  const Place otherPlace = world.places[link.partner];
  Vec<float> offset = apart(unitsOf(world.ruler), place, otherPlace);
  float reach = (place.radius + otherPlace.radius) * (link.held ? 1 + world.law.rupture : 1);
  if (!(dot(offset, offset) < reach * reach)) {
    if (link.held) link.held = false;
    return;
  }
  const Motion other = world.motions[link.partner];
  Meeting<float> meeting = {{}, as<float>(motion.velocity) - as<float>(other.velocity), motion.spin, other.spin, 0,
                            place.radius, otherPlace.radius, 0, motion.inverseMass + other.inverseMass};
  setApart(meeting, offset);
  Springs<float> springs = {};
  if (link.held) springs = springsAt(world.held, entry);
  Exchange<float> exchange = collide(world.law, world.pairings[motion.kind * world.kinds + other.kind], meeting, springs,
                                     float(world.step.seconds));
  setSprings(world.held, entry, springs);
  link.held = !(exchange.strain > 0);
  load.force.vector = load.force.vector + exchange.force;
  load.torque.vector = load.torque.vector + exchange.torque;
}

// Sums of whole numbers do not depend on their order.
SCREE_INLINE void tally(int64_t* sums, Point terms, double unit) {
  addShared(sums, llrint(terms.x / unit));
  addShared(sums + 1, llrint(terms.y / unit));
  addShared(sums + 2, llrint(terms.z / unit));
}

SCREE_INLINE void collideGrain(const World& world, int slot) {
  const Place place = world.places[slot];
  const Motion motion = world.motions[slot];
  Load load = {};
  int entry = world.held.starts[slot], end = world.held.starts[slot + 1];
  for (; entry < end && world.held.links[entry].partner >= 0; entry++) {
    meetGrain(world, place, motion, entry, load);
  }
  while (entry < end) {
    int64_t* sums = world.tallies + 1 + 6 * ~world.held.links[entry].partner;
    Wrench wrench = {};
    entry += approach(world, slot, world.held, entry, [&](int own, Approach& made) {
      settle(collide(world.law, *made.pairing, made.meeting, made.springs, float(world.step.seconds)), made.arm,
             world.held.links[own], load, wrench);
      setSprings(world.held, own, made.springs);
    });
    if (dot(wrench.force, wrench.force) > 0) {
      tally(sums, wrench.force, world.forceUnit);
      tally(sums + 3, wrench.torque, world.torqueUnit);
    }
  }
  world.loads[slot] = load;
}

SCREE_INLINE void closeGrain(const World& world, int slot) {
  if (closeStep(world, world.step, unitsOf(world.ruler), slot, world.loads[slot])) addShared(world.tallies, 1);
}

}  // namespace scree
