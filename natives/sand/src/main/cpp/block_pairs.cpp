// A CPU's pairs. Each is listed once, in the block of its lower slot. A partner in a later block is a ghost, whose load
// is added to its grain's in a fixed order, so the sums do not depend on the number of threads.
#include <algorithm>
#include <deque>

#include "bed.h"
#include "block.h"

namespace scree {
namespace {

// Of one block. Only grains in a wrong unit overlap so many others.
constexpr int kMostPairs = 1 << 20;

// The load of another block's ghost, and the grain of this block that it is for.
struct Delivery {
  const Load* load;
  int32_t grain;
};

struct Block {
  int from = 0, grains = 0;
  std::vector<Pack> pairs;
  std::vector<uint8_t> held;
  std::vector<Quad<float>> slips, rolls;
  std::vector<int32_t> ghostSlots;
  std::vector<Load> ghostLoads;

  // The links to obstacles, and the grain of each.
  std::vector<Link> walls;
  std::vector<Vec<float>> wallSlips, wallRolls;
  std::vector<int32_t> wallGrains;
  std::vector<Wrench> wrenches;

  std::vector<Delivery> inbox;
  std::vector<int> dependents;
  // The blocks whose loads it needs, itself among them, and those that this sweep has yet to reach.
  int feeders = 0;
  alignas(64) std::atomic<int> awaited{0};

  int firstGrain(size_t pair) const { return int(pairs[pair / kPack].firsts[pair % kPack] / kScale) - 1; }

  int secondSlot(size_t pair) const {
    int number = int(pairs[pair / kPack].seconds[pair % kPack] / kScale) - 1;
    return number < grains ? from + number : ghostSlots[number - grains];
  }

  bool holds(size_t pair) const { return held[pair / kPack] >> pair % kPack & 1; }
};

// The memory that one thread alone uses.
struct alignas(64) Workshop {
  std::vector<Place> places;
  std::vector<Course> courses;
  std::vector<int32_t> kinds, table, found, ends = std::vector<int32_t>(kBlockGrains);
  std::vector<Load> loads;
  std::vector<uint32_t> touching, firsts, seconds;
  std::vector<float> offsets;
  bool strayed = false;

  Desk deskFor(const Block& block) {
    size_t spheres = 1 + block.grains + block.ghostSlots.size(), entries = kPack * (block.pairs.size() + 1);
    if (places.size() < spheres) {
      places.resize(spheres), courses.resize(spheres), kinds.resize(spheres), loads.resize(spheres + 1);
    }
    if (touching.size() < entries) {
      touching.resize(entries), firsts.resize(entries), seconds.resize(entries), offsets.resize(3 * entries);
    }
    // No load may straddle two cache lines.
    Load* aligned = reinterpret_cast<Load*>((reinterpret_cast<uintptr_t>(loads.data()) + sizeof(Load) - 1) & -sizeof(Load));
    return {places.data(), courses.data(), kinds.data(), aligned, touching.data(), firsts.data(), seconds.data(),
            {offsets.data(), offsets.data() + entries, offsets.data() + 2 * entries}};
  }
};

// Zeros, with little room to spare: a vector that doubled would cost a large bed a third more memory.
template <class T> void refill(std::vector<T>& values, size_t count) {
  if (values.capacity() < count) {
    std::vector<T>().swap(values);
    values.reserve(count + count / 16);
  }
  values.assign(count, T{});
}

// With all four parts, it is one instruction.
Quad<float> sum(Quad<float> a, Quad<float> b) { return {a.vector + b.vector, a.scalar + b.scalar}; }

class BlockPairs final : public Pairs {
 public:
  BlockPairs(int threads, const BlockLoops& loops) : workshops_(threads), loops_(loops) {}

  void remember(Bed& bed) override {
    std::vector<size_t> firsts(blocks_.size() + 1);
    for (size_t index = 0; index < blocks_.size(); index++) {
      size_t count = 0;
      for (uint8_t bits : blocks_[index].held) count += __builtin_popcount(bits);
      for (Link link : blocks_[index].walls) count += link.held;
      firsts[index + 1] = firsts[index] + count;
    }
    Lists lists = bed.held.reserve(bed.world.count, firsts.back(), bed.world.law.rolls);
    lists.starts[bed.world.count] = int32_t(firsts.back());
    bed.crew.run(int(blocks_.size()), [&](int index, int) { file(blocks_[index], lists, int32_t(firsts[index])); });
    bed.world.held = lists;
  }

  int64_t list(Bed& bed) override {
    const World& world = bed.world;
    blocks_.resize((world.count + kBlockGrains - 1) / kBlockGrains);
    std::atomic<int64_t> count{0};
    bed.crew.run(int(blocks_.size()), [&](int index, int member) {
      Block& block = blocks_[index];
      block.from = index * kBlockGrains;
      block.grains = least(kBlockGrains, world.count - block.from);
      block.inbox.clear();
      block.feeders = 1;
      count += listPairs(world, block, workshops_[member]);
      listWalls(world, block);
      if (count > INT32_MAX / 2) refuseCrowding();
    });
    for (Block& block : blocks_) link(block);
    return count;
  }

  bool sweep(Bed& bed, Wrench* wrenches) override {
    bed.crew.run(int(blocks_.size()), [&](int index, int member) { collide(bed.world, blocks_[index], workshops_[member]); });
    std::fill_n(wrenches, bed.world.obstacleCount, Wrench{});
    for (const Block& block : blocks_) {
      for (size_t index = 0; index < block.wrenches.size(); index++) {
        wrenches[index] = {wrenches[index].force + block.wrenches[index].force,
                           wrenches[index].torque + block.wrenches[index].torque};
      }
    }
    bool strayed = false;
    for (Workshop& workshop : workshops_) strayed |= std::exchange(workshop.strayed, false);
    return strayed;
  }

 private:
  static void file(const Block& block, Lists lists, int32_t entry) {
    size_t pair = 0, wall = 0;
    for (int grain = 0; grain < block.grains; grain++) {
      lists.starts[block.from + grain] = entry;
      for (; block.firstGrain(pair) == grain; pair++) {
        if (!block.holds(pair)) continue;
        lists.links[entry] = {block.secondSlot(pair), true};
        setSprings(lists, entry++, {block.slips[pair].vector, block.rolls.empty() ? Vec<float>{} : block.rolls[pair].vector});
      }
      for (; wall < block.walls.size() && block.wallGrains[wall] == grain; wall++) {
        if (!block.walls[wall].held) continue;
        lists.links[entry] = block.walls[wall];
        setSprings(lists, entry++, {block.wallSlips[wall], block.wallRolls[wall]});
      }
    }
  }

  // Leaves the partners of the block's grains in the workshop, and where each grain's partners end.
  void search(const World& world, const Block& block, Workshop& workshop) const {
    for (int grain = 0, count = 0; grain < block.grains;) {
      int room = int(workshop.found.size()) - count;
      int near = loops_.search(world, block.from + grain, workshop.found.data() + count, room);
      if (near <= room) {
        workshop.ends[grain++] = count += near;
      } else if (count + near < kMostPairs) {
        workshop.found.resize(2 * size_t(count + near));
      } else {
        refuseCrowding();
      }
    }
  }

  int64_t listPairs(const World& world, Block& block, Workshop& workshop) const {
    search(world, block, workshop);
    const int count = workshop.ends[block.grains - 1], packs = count / kPack + 1, end = block.from + block.grains;
    refill(block.pairs, packs);
    refill(block.held, packs);
    refill(block.slips, kPack * packs);
    refill(block.rolls, world.law.rolls ? kPack * packs : 0);
    block.ghostSlots.clear();
    auto outside = std::count_if(workshop.found.begin(), workshop.found.begin() + count, [&](int slot) { return slot >= end; });
    workshop.table.assign(size_t{4} << (63 - __builtin_clzll(outside + 1)), -1);
    for (int grain = 0, pair = 0; grain < block.grains; grain++) {
      for (int one = world.order[block.from + grain]; pair < workshop.ends[grain]; pair++) {
        int other = workshop.found[pair], two = world.order[other];
        uint32_t second = other < end ? other - block.from : block.grains + ghostOf(other, block, workshop.table);
        block.pairs[pair / kPack].firsts[pair % kPack] = kScale * (1 + grain);
        block.pairs[pair / kPack].seconds[pair % kPack] = kScale * (1 + second);
        Springs<float> springs;
        if (recall(world.held, least(one, two), most(one, two), springs)) {
          float sign = one < two ? 1 : -1;
          block.held[pair / kPack] |= uint8_t(1 << pair % kPack);
          block.slips[pair].vector = sign * springs.slip;
          if (world.law.rolls) block.rolls[pair].vector = sign * springs.roll;
        }
      }
    }
    refill(block.ghostLoads, block.ghostSlots.size());
    return count;
  }

  // The table holds the ghosts by their slots, with open addressing.
  static int ghostOf(int slot, Block& block, std::vector<int32_t>& table) {
    size_t mask = table.size() - 1, bucket = uint32_t(slot) * 0x9E3779B1u & mask;
    while (table[bucket] >= 0 && block.ghostSlots[table[bucket]] != slot) bucket = (bucket + 1) & mask;
    if (table[bucket] < 0) {
      table[bucket] = int32_t(block.ghostSlots.size());
      block.ghostSlots.push_back(slot);
    }
    return table[bucket];
  }

  static void listWalls(const World& world, Block& block) {
    block.walls.clear(), block.wallSlips.clear(), block.wallRolls.clear(), block.wallGrains.clear();
    for (int grain = 0; grain < block.grains; grain++) {
      forEachObstacleNear(world, block.from + grain, [&](int partner) {
        Springs<float> springs = {};
        bool held = recall(world.held, world.order[block.from + grain], partner, springs);
        block.wallSlips.push_back(springs.slip), block.wallRolls.push_back(springs.roll);
        block.walls.push_back({partner, held});
        block.wallGrains.push_back(grain);
      });
    }
    block.wrenches.resize(block.walls.empty() ? 0 : world.obstacleCount);
  }

  // Blocks are linked in order, so a block's feeders are all counted when its turn comes.
  void link(Block& block) {
    block.awaited = block.feeders;
    block.dependents.clear();
    for (size_t ghost = 0; ghost < block.ghostSlots.size(); ghost++) {
      int owner = block.ghostSlots[ghost] / kBlockGrains;
      blocks_[owner].inbox.push_back({&block.ghostLoads[ghost], block.ghostSlots[ghost] % kBlockGrains});
      if (std::find(block.dependents.begin(), block.dependents.end(), owner) == block.dependents.end()) {
        block.dependents.push_back(owner);
        blocks_[owner].feeders++;
      }
    }
  }

  // A block's grains move on as soon as they have all their loads, which is mostly while they are still in the cache.
  void collide(const World& world, Block& block, Workshop& workshop) {
    Desk desk = workshop.deskFor(block);
    std::fill(block.wrenches.begin(), block.wrenches.end(), Wrench{});
    loops_.collide(world,
                   {block.from, block.grains, int(block.ghostSlots.size()), block.ghostSlots.data(), int(block.held.size()),
                    block.pairs.data(), block.held.data(), block.slips.data(), block.rolls.empty() ? nullptr : block.rolls.data(),
                    int(block.walls.size()), {nullptr, block.walls.data(), block.wallSlips.data(), block.wallRolls.data()},
                    block.wallGrains.data(), block.wrenches.data()},
                   desk);
    Load* own = desk.loads + 1;
    std::copy_n(own + block.grains, block.ghostLoads.size(), block.ghostLoads.data());
    if (block.awaited == 1) {
      close(world, block, own, workshop);
    } else {
      std::copy_n(own, block.grains, world.loads + block.from);
      feed(world, block, workshop);
    }
    for (int dependent : block.dependents) feed(world, blocks_[dependent], workshop);
  }

  void feed(const World& world, Block& block, Workshop& workshop) {
    if (--block.awaited == 0) close(world, block, world.loads + block.from, workshop);
  }

  void close(const World& world, Block& block, Load* loads, Workshop& workshop) {
    for (Delivery delivery : block.inbox) {
      Load& load = loads[delivery.grain];
      load = {sum(load.force, delivery.load->force), sum(load.torque, delivery.load->torque)};
    }
    block.awaited = block.feeders;
    workshop.strayed |= loops_.close(world, block.from, block.grains, loads);
  }

  std::deque<Block> blocks_;
  std::vector<Workshop> workshops_;
  const BlockLoops& loops_;
};

}  // namespace

bool hasAvx2() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2");
#else
  return false;
#endif
}

std::unique_ptr<Pairs> blockPairs(int threads, bool avx2) {
  return std::make_unique<BlockPairs>(threads, avx2 ? kAvx2Loops : kPlainLoops);
}

}  // namespace scree
