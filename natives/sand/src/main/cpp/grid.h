// Finds a grain's cell, and the grains whose anchors are near its own.
#pragma once

#include "world.h"

namespace scree {

// Rows of cells are numbered in strips of this many, which keeps a run of slots from being a thin sheet.
constexpr int kStrip = 8;

// So many cells from a first one, which go on from cell 0 when they pass the last.
struct Span {
  int first, count;
};

// Without SSE4, floor is a call.
SCREE_INLINE int64_t roundedDown(double value) { return int64_t(value) - (value < double(int64_t(value))); }

SCREE_INLINE Span spanOf(const GridAxis& axis, double quanta, double reach) {
  int64_t low = roundedDown((quanta - reach - axis.start) * axis.cellsPerQuantum);
  int64_t high = roundedDown((quanta + reach - axis.start) * axis.cellsPerQuantum);
  if (!axis.wraps) {
    low = clamped<int64_t>(low, 0, axis.cells - 1);
    return {int(low), int(clamped<int64_t>(high, 0, axis.cells - 1) - low + 1)};
  }
  int count = int(least<int64_t>(high - low + 1, axis.cells));
  return {int(low >= 0 && low < axis.cells ? low : (low % axis.cells + axis.cells) % axis.cells), count};
}

SCREE_INLINE int wrapped(const GridAxis& axis, int cell) { return cell < axis.cells ? cell : cell - axis.cells; }

SCREE_INLINE int rowStart(const Level& level, int across, int layer) {
  int strip = across & -kStrip;
  int width = least(kStrip, level.axes[1].cells - strip);
  return level.firstCell + (strip * level.axes[2].cells + layer * width + across - strip) * level.axes[0].cells;
}

SCREE_INLINE int levelOf(const Grid& grid, float radius) {
  int level = 0;
  while (radius > grid.levels[level].largestRadius) level++;
  return level;
}

SCREE_INLINE Span spanAlong(const World& world, const GridAxis& axis, int slot, double reach) {
  return spanOf(axis, double(anchorOf(world, slot, axis.axis)), reach);
}

SCREE_INLINE int cellOf(const World& world, int slot) {
  const Level& level = world.grid.levels[levelOf(world.grid, world.anchors[slot].radius)];
  return spanAlong(world, level.axes[0], slot, 0).first +
         rowStart(level, spanAlong(world, level.axes[1], slot, 0).first, spanAlong(world, level.axes[2], slot, 0).first);
}

// Two places that seem near may be whole laps apart.
SCREE_INLINE bool shareALap(const World& world, int one, int other) {
  bool same = true;
  for (int axis = 0; axis < 3; axis++) {
    int64_t difference = anchorOf(world, one, axis) - anchorOf(world, other, axis);
    int64_t laps = difference - int32_t(uint32_t(difference));
    same &= laps == 0 || laps == world.ruler.period[axis] || laps == -world.ruler.period[axis];
  }
  return same;
}

// Calls `visit` with the start and the end of each run of slots around a grain, in the levels from one on.
template <class Visit> SCREE_INLINE void forEachRunNear(const World& world, int slot, int firstLevel, Visit visit) {
  for (int index = firstLevel; index < world.grid.levelCount; index++) {
    const Level& level = world.grid.levels[index];
    // A little more than a pair's own test allows, so that rounding cannot hide a pair from one of its two grains.
    double widest = 1.00001 * ((world.anchors[slot].radius + level.largestRadius) * (1 + world.law.rupture) + world.skin);
    Span spans[3];
    for (int axis = 0; axis < 3; axis++) {
      spans[axis] = spanAlong(world, level.axes[axis], slot, widest / world.ruler.quantum[level.axes[axis].axis]);
    }
    int end = spans[0].first + spans[0].count, cells = level.axes[0].cells;
    for (int layer = 0; layer < spans[2].count; layer++) {
      for (int across = 0; across < spans[1].count; across++) {
        const int32_t* row = world.grid.starts + rowStart(level, wrapped(level.axes[1], spans[1].first + across),
                                                          wrapped(level.axes[2], spans[2].first + layer));
        for (int first = spans[0].first, last = end; last > 0; first = 0, last -= cells) {
          visit(row[first], row[least(last, cells)]);
        }
      }
    }
  }
}

// The square of the distance within which two grains may meet before the pairs are listed again.
template <class T> SCREE_INLINE T listedWithin(const World& world, T radii) {
  T reach = (1 + world.law.rupture) * radii + world.skin;
  return reach * reach;
}

// Of two grains whose places are near enough.
SCREE_INLINE bool arePair(const World& world, int one, int other) {
  return (!world.grid.spansLaps || shareALap(world, one, other)) &&
         (world.motions[one].inverseMass > 0 || world.motions[other].inverseMass > 0);
}

template <class Visit> SCREE_INLINE void forEachGrainNear(const World& world, int slot, Visit visit) {
  const Place own = world.anchors[slot];
  forEachRunNear(world, slot, 0, [&](int from, int to) {
    for (int other = from; other < to; other++) {
      Vec<float> offset = apart(unitsOf(world.ruler), own, world.anchors[other]);
      if (dot(offset, offset) < listedWithin(world, own.radius + world.anchors[other].radius) && other != slot &&
          arePair(world, slot, other)) {
        visit(other);
      }
    }
  });
}

}  // namespace scree
