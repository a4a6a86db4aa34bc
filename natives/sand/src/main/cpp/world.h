// All that a kernel sees. Its pointers are into the memory of the machine that runs the kernel.
#pragma once

#include "contact_law.h"
#include "surfaces.h"

namespace scree {

// A position is a 64-bit count of quanta, of which a place holds the low half. Two places' difference wraps to the
// right value for grains that are near each other, across a periodic face too, and is as exact far from the origin.
struct alignas(16) Place {
  uint32_t at[3];
  float radius;
};

// The high half of an anchor, which is a grain's position when its pairs were listed.
struct alignas(16) Lap {
  int32_t at[3];
  int32_t id;
};

// Velocities are doubles, since a float would round away much of gravity's share of a short step.
struct alignas(16) Motion {
  Vec<double> velocity;
  float inverseMass;
  int32_t kind;
  Vec<float> spin;
  float inverseInertia;
};

template <class T> struct alignas(sizeof(T) < 16 ? 16 : sizeof(T)) Quad {
  Vec<T> vector;
  T scalar;
};

// Within a sweep, the force and the torque on a grain. Between two steps, the accelerations that they gave.
struct Load {
  Quad<float> force, torque;
};

// A periodic axis has a whole number of laps.
struct Ruler {
  double origin[3], quantum[3];
  int64_t period[3];
};

// An obstacle's position, the directions of its axes, and its motion.
struct Stance {
  Point position, x, y, z, velocity, spin;
};

// A partner is a grain's slot, or the complement of an obstacle's index plus this for each earlier touch of a mesh.
constexpr int32_t kTouchStride = 1024;

struct alignas(8) Link {
  int32_t partner;
  int32_t held;
};

// The links of each grain in turn, and their springs as that grain sees them.
struct Lists {
  int32_t* starts;
  Link* links;
  Vec<float>* slips;
  Vec<float>* rolls;  // Null unless grains resist rolling.
};

SCREE_INLINE Springs<float> springsAt(Lists lists, int entry) {
  Springs<float> springs = {lists.slips[entry], {}};
  if (lists.rolls) springs.roll = lists.rolls[entry];
  return springs;
}

SCREE_INLINE void setSprings(Lists lists, int entry, const Springs<float>& springs) {
  lists.slips[entry] = springs.slip;
  if (lists.rolls) lists.rolls[entry] = springs.roll;
}

struct GridAxis {
  double start, cellsPerQuantum;
  int32_t axis, cells;
  bool wraps;
};

// The grid of one class of sizes. Its axes go from the fewest cells to the most.
struct Level {
  GridAxis axes[3];
  float largestRadius;
  int32_t firstCell;
};

constexpr int kMostLevels = 8;

// The levels go from the smallest grains to the largest, and so do the slots.
struct Grid {
  Level levels[kMostLevels];
  int32_t levelCount;
  bool spansLaps;  // Whether the cells around a grain can hold one that is a lap away.
  int32_t* starts;
};

struct Step {
  double seconds;
  double quantaPerSpeed[3];
  // It is added before a move is rounded, and varies from step to step so that slow grains lose no way.
  double dither;
  float slack;
  Vec<float> gravity;
  bool continuing;
};

// What a run of grains spans, in quanta, and the squares of its top speed in m/s and in radii a second.
struct Survey {
  double low[3], high[3];
  double speed, haste;
};

// The grains that one thread surveys, and the counts that one thread sums.
constexpr int kChunk = 256;

struct World {
  int32_t count;
  Place* places;
  Place* anchors;
  Lap* laps;
  Motion* motions;
  Load* loads;
  Quad<float>* drags;  // The force at rest, and the force lost for each m/s. Null in a vacuum.
  Ruler ruler;

  Law law;
  const Pairing<float>* pairings;
  int32_t kinds;
  int32_t commonPairing;  // Of any two of the grains, or negative if they differ.
  Step step;

  int32_t obstacleCount;
  const Surface* surfaces;
  const Stance* stances;
  Meshes meshes;

  float skin;
  Grid grid;
  int32_t* order;  // The slot that each grain had before the last sorting.
  Lists held;      // By those slots, until the pairs are listed again.

  // What single kernels read and write.
  Survey* surveys;
  int32_t *cells, *tickets, *scattered;
  int32_t *terms, *chunkSums, termCount;
  Place *records, *spare;
  int32_t recordWidth;  // From one grain's part of a record to the next grain's.
  Lists fresh;
  // The count of grains that have strayed, then each obstacle's force and torque in these units.
  int64_t* tallies;
  double forceUnit, torqueUnit;
};

SCREE_INLINE int64_t anchorOf(const World& world, int slot, int axis) {
  return world.laps[slot].at[axis] * (int64_t{1} << 32) + world.anchors[slot].at[axis];
}

SCREE_INLINE int64_t quantaOf(const World& world, int slot, int axis) {
  return anchorOf(world, slot, axis) + int32_t(world.places[slot].at[axis] - world.anchors[slot].at[axis]);
}

SCREE_INLINE void setAnchor(const World& world, int slot, int axis, int64_t quanta) {
  world.places[slot].at[axis] = world.anchors[slot].at[axis] = uint32_t(quanta);
  world.laps[slot].at[axis] = int32_t(quanta >> 32);
}

SCREE_INLINE double meters(const Ruler& ruler, int axis, int64_t quanta) {
  return ruler.origin[axis] + ruler.quantum[axis] * double(quanta);
}

SCREE_INLINE Vec<float> unitsOf(const Ruler& ruler) {
  return {float(ruler.quantum[0]), float(ruler.quantum[1]), float(ruler.quantum[2])};
}

SCREE_INLINE Vec<float> apart(Vec<float> units, const Place& one, const Place& other) {
  return {units.x * float(int32_t(one.at[0] - other.at[0])), units.y * float(int32_t(one.at[1] - other.at[1])),
          units.z * float(int32_t(one.at[2] - other.at[2]))};
}

// Gives a link the springs that it held before the sorting, if it held any.
SCREE_INLINE bool recall(Lists held, int slot, int partner, Springs<float>& springs) {
  for (int entry = held.starts[slot]; entry < held.starts[slot + 1]; entry++) {
    if (held.links[entry].partner == partner && held.links[entry].held) {
      springs = springsAt(held, entry);
      return true;
    }
  }
  return false;
}

}  // namespace scree
