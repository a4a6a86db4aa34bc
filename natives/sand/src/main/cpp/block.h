// What a CPU's inner loops see of a block: a run of slots, with the pairs whose lower slot is in it.
#pragma once

#include "obstacles.h"

namespace scree {

// Enough to need few ghosts, and few enough to stay in the cache.
constexpr int kBlockGrains = 1024;

// A block numbers its spheres: 0 is a dummy that fills up the last pack of pairs, then come its own grains, then ghosts
// of the later blocks' grains. The loops hold a number times this, from which an address takes no instruction.
constexpr uint32_t kScale = 16;
constexpr int kPack = 8;

struct alignas(32) Pack {
  uint32_t firsts[kPack], seconds[kPack];
};

template <class Record> SCREE_INLINE Record* scaled(Record* records, uint32_t number) {
  return reinterpret_cast<Record*>(reinterpret_cast<char*>(records) + sizeof(Record) / kScale * size_t{number});
}

struct BlockView {
  int from, grains, ghosts;
  const int32_t* ghostSlots;
  // The last pair of the last pack is always the dummy with itself.
  int packs;
  const Pack* pairs;
  uint8_t* held;  // A bit for each pair.
  Quad<float>* slips;
  Quad<float>* rolls;
  // The links to obstacles, the grain of each, and what they exert on each obstacle.
  int walls;
  Lists wallLists;
  const int32_t* wallGrains;
  Wrench* wrenches;
};

// A sphere's velocity and inverse mass, and its spin and radius.
struct alignas(32) Course {
  Quad<float> moving, turning;
};

// One thread's copy of a block's spheres, and its list of the pairs that touch.
struct Desk {
  Place* places;
  Course* courses;
  int32_t* kinds;
  Load* loads;
  uint32_t *touching, *firsts, *seconds;
  Vec<float*> offsets;
};

// The same text, compiled for one instruction set. All give the same bits.
struct BlockLoops {
  // Lists the later slots that are near a grain, as far as there is room, and returns how many there are.
  int (*search)(const World& world, int slot, int32_t* found, int room);
  // Leaves the loads of the block's pairs and walls on the desk.
  void (*collide)(const World& world, const BlockView& block, const Desk& desk);
  // Closes the step of a run of slots, and returns whether a grain has strayed.
  bool (*close)(const World& world, int from, int count, const Load* loads);
};

extern const BlockLoops kPlainLoops, kAvx2Loops;

}  // namespace scree
