#include <algorithm>
#include <stdexcept>

#include "bed.h"

namespace scree {
namespace {

constexpr int64_t kCellsPerGrain = 6, kSpareCells = 512;
constexpr double kMostCellsAlong = 1 << 20;

int chunksOf(int count) { return (count + kChunk - 1) / kChunk; }

GridAxis axisOf(const Bed& bed, int axis, double cellMeters) {
  double cell = cellMeters / bed.world.ruler.quantum[axis], period = double(bed.world.ruler.period[axis]);
  if (period > 0) {
    double cells = clamped(floor(period / cell), 1.0, kMostCellsAlong);
    return {0, cells / period, axis, int32_t(cells), true};
  }
  double cells = floor((bed.survey.high[axis] - bed.survey.low[axis]) / cell) + 1;
  return {bed.survey.low[axis], 1 / cell, axis, int32_t(least(cells, kMostCellsAlong)), cells > kMostCellsAlong};
}

// Returns its count of cells. A grid with too many folds over itself, so that a stray grain costs nothing.
int32_t layOut(const Bed& bed, SizeClass sizes, Level& level) {
  level.largestRadius = sizes.largestRadius;
  for (int axis = 0; axis < 3; axis++) {
    level.axes[axis] = axisOf(bed, axis, 2 * sizes.largestRadius * (1 + bed.world.law.rupture) + bed.world.skin);
  }
  while (true) {
    std::stable_sort(level.axes, level.axes + 3, [](const GridAxis& a, const GridAxis& b) { return a.cells < b.cells; });
    int64_t cells = int64_t{level.axes[0].cells} * level.axes[1].cells * level.axes[2].cells;
    if (cells <= kCellsPerGrain * sizes.count + kSpareCells) return int32_t(cells);
    GridAxis& longest = level.axes[2];
    longest.cells /= 2;
    longest.wraps = true;
    if (int64_t period = bed.world.ruler.period[longest.axis]) longest.cellsPerQuantum = longest.cells / double(period);
  }
}

// A search reaches less than two of the coarsest cells from a grain, and a pair less than one.
bool spansLaps(const World& world) {
  bool spans = false;
  for (int index = 0; index < world.grid.levelCount; index++) {
    for (const GridAxis& axis : world.grid.levels[index].axes) {
      spans |= (axis.wraps && world.ruler.period[axis.axis] == 0) || 3.1 / axis.cellsPerQuantum > 0x1p32;
    }
  }
  return spans;
}

// Part by part, so that the spare memory can be small.
template <class Record> void reorder(Bed& bed, Record* records) {
  static_assert(sizeof(Record) % sizeof(Place) == 0);
  bed.world.recordWidth = sizeof(Record) / sizeof(Place);
  for (int part = 0; part < bed.world.recordWidth; part++) {
    bed.world.records = reinterpret_cast<Place*>(records) + part;
    bed.launch(Kernel::gatherRecord, bed.world.count);
    bed.launch(Kernel::returnRecord, bed.world.count);
  }
}

}  // namespace

void refuseCrowding() {
  throw std::runtime_error("the grains have too many neighbours to list. Check that their sizes and places are in one unit");
}

int32_t scan(Bed& bed, int32_t* terms, int count) {
  World& world = bed.world;
  world.terms = terms;
  world.termCount = count;
  world.chunkSums = bed.chunkSums.reserve(chunksOf(count));
  bed.launch(Kernel::sumChunk, chunksOf(count));
  std::vector<int32_t> sums = bed.chunkSums.read(0, chunksOf(count));
  int64_t total = 0;
  for (int32_t& sum : sums) {
    total += std::exchange(sum, int32_t(total));
    if (total >= INT32_MAX) refuseCrowding();
  }
  bed.chunkSums.write(0, sums.data(), sums.size());
  bed.launch(Kernel::scanChunk, chunksOf(count));
  return int32_t(total);
}

void surveyGrains(Bed& bed) {
  int chunks = chunksOf(bed.world.count);
  bed.world.surveys = bed.surveys.reserve(chunks);
  bed.launch(Kernel::surveyChunk, chunks);
  std::vector<Survey> parts = bed.surveys.read(0, chunks);
  Survey& whole = bed.survey = parts.empty() ? Survey{} : parts[0];
  for (const Survey& part : parts) {
    for (int axis = 0; axis < 3; axis++) {
      whole.low[axis] = least(whole.low[axis], part.low[axis]);
      whole.high[axis] = most(whole.high[axis], part.high[axis]);
    }
    whole.speed = most(whole.speed, part.speed);
    whole.haste = most(whole.haste, part.haste);
  }
}

void sortGrains(Bed& bed) {
  World& world = bed.world;
  int32_t cells = 0;
  world.grid.levelCount = int32_t(bed.classes.size());
  for (int index = 0; index < world.grid.levelCount; index++) {
    world.grid.levels[index].firstCell = cells;
    cells += layOut(bed, bed.classes[index], world.grid.levels[index]);
  }
  world.grid.spansLaps = spansLaps(world);
  world.grid.starts = bed.cellStarts.zeros(cells + 1);
  world.order = bed.order.reserve(world.count);
  // Within a step, the loads' memory is free. Grains that were just written may have been saved between two steps.
  Buffer<Place> spare(*bed.machine);
  world.spare = bed.listed ? reinterpret_cast<Place*>(world.loads) : spare.reserve(world.count);
  // The sort's own arrays are done with before the records need the room.
  world.cells = reinterpret_cast<int32_t*>(world.spare);
  world.tickets = world.cells + world.count;
  world.scattered = world.tickets + world.count;
  bed.launch(Kernel::countGrain, world.count);
  scan(bed, world.grid.starts, cells + 1);
  bed.launch(Kernel::scatterGrain, world.count);
  bed.launch(Kernel::rankGrain, world.count);

  reorder(bed, world.places);
  reorder(bed, world.anchors);
  reorder(bed, world.laps);
  reorder(bed, world.motions);
  if (!bed.listed) reorder(bed, world.loads);
  if (world.drags) reorder(bed, world.drags);
}

}  // namespace scree
