// The loops that take most of a CPU's step. The build compiles this file as plain code, and again for AVX2.
#include "grid.h"
#include "lanes.h"

namespace scree {
namespace {

// Lanes go through each stage in batches. Short loops let the processor work on several turns at once.
constexpr int kBatch = 64 / kLanes;

__attribute__((flatten)) int searchAround(const World& world, int slot, int32_t* found, int room) {
  const Place* anchors = world.anchors;
  const Vec<float> units = unitsOf(world.ruler);
  int count = 0;
  forEachRunNear(world, slot, levelOf(world.grid, anchors[slot].radius), [&](int from, int to) {
    for (int first = most(from, slot + 1); first < to; first += kLanes) {
      Quad<Lanes> offset = gatherApart(
          units, [&](int) { return anchors + slot; }, [&](int lane) { return anchors + first + lane; });
      unsigned near = below(dot(offset.vector, offset.vector), listedWithin(world, offset.scalar));
      for (near &= (1u << least(kLanes, to - first)) - 1; near != 0; near &= near - 1) {
        int other = first + __builtin_ctz(near);
        if (arePair(world, slot, other) && count++ < room) found[count - 1] = other;
      }
    }
  });
  return count;
}

SCREE_INLINE void layOn(const Place& place, const Motion& motion, const Desk& desk, int sphere) {
  desk.places[sphere] = place;
  setCourse(desk.courses[sphere], place, motion);
  desk.kinds[sphere] = motion.kind;
  desk.loads[sphere] = {};
}

// Lists the pairs that touch or are bridged, and slackens the springs of those that have parted. Returns their count.
SCREE_INLINE int findTouching(const World& world, const Law law, const BlockView block, const Desk desk) {
  const Vec<float> units = unitsOf(world.ruler);
  int count = 0;
  for (int index = 0; index < block.packs; index++) {
    const Pack& pack = block.pairs[index];
    unsigned before = block.held[index], now = 0;
    // A large bed is not in the cache, and the next loops jump about in these.
    for (int half = 0; half < kPack; half += kPack / 2) {
      __builtin_prefetch(block.slips + kPack * index + half, 1, 2);
      if (law.rolls) __builtin_prefetch(block.rolls + kPack * index + half, 1, 2);
    }
    __builtin_prefetch(world.anchors + block.from + least(4 * index, block.grains), 0, 2);
    __builtin_prefetch(block.pairs + least(index + 16, block.packs));
    for (int first = 0; first < kPack; first += kLanes) {
      Quad<Lanes> offset = gatherApart(
          units, [&](int lane) { return scaled(desk.places, pack.firsts[first + lane]); },
          [&](int lane) { return scaled(desk.places, pack.seconds[first + lane]); });
      Lanes squared = dot(offset.vector, offset.vector), reach = (1 + law.rupture) * offset.scalar;
      unsigned bits = below(squared, offset.scalar * offset.scalar);
      if (law.rupture > 0) bits |= below(squared, reach * reach) & before >> first;
      enlist(pack, first, kPack * index + first, offset.vector, bits, desk, count);
      count += __builtin_popcount(bits);
      now |= bits << first;
    }
    block.held[index] = uint8_t(now);
    for (unsigned parted = before & ~now; parted != 0; parted &= parted - 1) {
      int pair = kPack * index + __builtin_ctz(parted);
      block.slips[pair] = {};
      if (law.rolls) block.rolls[pair] = {};
    }
  }
  for (int entry = count; entry < count + kLanes; entry++) {
    desk.touching[entry] = kScale * (kPack * block.packs - 1);
    desk.firsts[entry] = desk.seconds[entry] = 0;
  }
  return count;
}

SCREE_INLINE void meetAll(const World& world, const Law law, const BlockView block, const Desk desk) {
  const int count = findTouching(world, law, block, desk);
  const float seconds = float(world.step.seconds);
  const bool alike = world.commonPairing >= 0;
  Pairing<Lanes> pairing = gatherWhole<Pairing>([&](int) { return world.pairings + most(world.commonPairing, 0); });
  Meeting<Lanes> meetings[kBatch];
  Springs<Lanes> springs[kBatch];
  Exchange<Lanes> exchanges[kBatch];
  for (int start = 0; start < count; start += kBatch * kLanes) {
    const int packs = least(kBatch, (count - start + kLanes - 1) / kLanes);
    for (int pack = 0; pack < packs; pack++) {
      const int entry = start + kLanes * pack;
      const uint32_t *pairs = desk.touching + entry, *ones = desk.firsts + entry, *others = desk.seconds + entry;
      Quad<Lanes> turning = gather([&](int lane) { return &scaled(desk.courses, ones[lane])->turning; });
      Quad<Lanes> otherTurning = gather([&](int lane) { return &scaled(desk.courses, others[lane])->turning; });
      Quad<Lanes> moving = gatherRelative([&](int lane) { return &scaled(desk.courses, ones[lane])->moving; },
                                          [&](int lane) { return &scaled(desk.courses, others[lane])->moving; });
      Meeting<Lanes>& meeting = meetings[pack];
      meeting.velocity = moving.vector, meeting.inverseMass = moving.scalar;
      meeting.spin = turning.vector, meeting.radius = turning.scalar;
      meeting.otherSpin = otherTurning.vector, meeting.otherRadius = otherTurning.scalar;
      setApart(meeting, {lanesAt(desk.offsets.x + entry), lanesAt(desk.offsets.y + entry), lanesAt(desk.offsets.z + entry)});
      springs[pack].slip = gather([&](int lane) { return scaled(block.slips, pairs[lane]); }).vector;
      if (law.rolls) springs[pack].roll = gather([&](int lane) { return scaled(block.rolls, pairs[lane]); }).vector;
    }
    for (int pack = 0; pack < packs; pack++) {
      const int entry = start + kLanes * pack;
      if (!alike) {
        pairing = gatherWhole<Pairing>([&](int lane) {
          return world.pairings + desk.kinds[desk.firsts[entry + lane] / kScale] * world.kinds +
                 desk.kinds[desk.seconds[entry + lane] / kScale];
        });
      }
      // The law leaves the memory idle, so it fetches the next block's grains.
      for (int part = 0, next = block.from + block.grains + entry / 2; kLanes > 1 && part < 3; part++) {
        __builtin_prefetch(reinterpret_cast<const char*>(world.motions + least(next, world.count)) + 64 * part, 0, 2);
      }
      exchanges[pack] = collide(law, pairing, meetings[pack], springs[pack], seconds);
    }
    for (int pack = 0; pack < packs; pack++) {
      const int entry = start + kLanes * pack;
      const uint32_t* pairs = desk.touching + entry;
      scatter(springs[pack].slip, [&](int lane) { return scaled(block.slips, pairs[lane]); });
      if (law.rolls) scatter(springs[pack].roll, [&](int lane) { return scaled(block.rolls, pairs[lane]); });
      exert(exchanges[pack], desk.loads, desk.firsts + entry, desk.seconds + entry);
      for (unsigned broken = law.rupture > 0 ? below(Lanes{}, exchanges[pack].strain) : 0; broken != 0; broken &= broken - 1) {
        uint32_t pair = pairs[__builtin_ctz(broken)] / kScale;
        block.held[pair / kPack] &= uint8_t(~(1 << pair % kPack));
      }
    }
  }
}

// Shapes are probed one grain at a time, and the law is then applied to a batch of their touches.
SCREE_INLINE void meetWalls(const World& world, const BlockView block, const Desk desk) {
  constexpr int kTouches = kBatch * kLanes;
  Approach approaches[kTouches];
  int walls[kTouches];
  for (int wall = 0; wall < block.walls;) {
    int count = 0;
    while (wall < block.walls && count <= kTouches - kMeshTouches) {
      int ahead = block.from + block.wallGrains[least(wall + kPack, block.walls - 1)];
      __builtin_prefetch(world.laps + ahead), __builtin_prefetch(world.anchors + ahead), __builtin_prefetch(world.places + ahead);
      __builtin_prefetch(world.motions + ahead), __builtin_prefetch(&world.motions[ahead].spin);
      wall += approach(world, block.from + block.wallGrains[wall], block.wallLists, wall,
                       [&](int own, const Approach& made) { approaches[count] = made, walls[count++] = own; });
    }
    for (int first = 0; first < count; first += kLanes) {
      auto of = [&](int lane) { return approaches + least(first + lane, count - 1); };
      Springs<Lanes> springs = gatherWhole<Springs>([&](int lane) { return &of(lane)->springs; });
      Exchange<Lanes> exchange =
          collide(world.law, gatherWhole<Pairing>([&](int lane) { return of(lane)->pairing; }),
                  gatherWhole<Meeting>([&](int lane) { return &of(lane)->meeting; }), springs, float(world.step.seconds));
      for (int lane = 0; lane < least(kLanes, count - first); lane++) {
        int own = walls[first + lane];
        setSprings(block.wallLists, own, {laneOf(springs.slip, lane), laneOf(springs.roll, lane)});
        settle({laneOf(exchange.force, lane), laneOf(exchange.torque, lane), laneOf(exchange.otherTorque, lane),
                laneOf(exchange.strain, lane)},
               of(lane)->arm, block.wallLists.links[own], desk.loads[1 + block.wallGrains[own]],
               block.wrenches[~block.wallLists.links[own].partner % kTouchStride]);
      }
    }
  }
}

__attribute__((flatten)) void collideBlock(const World& world, const BlockView& block, const Desk& shared) {
  const Desk desk = shared;
  const Place* places = world.places;
  const Motion* motions = world.motions;
  layOn({}, {}, desk, 0);
  for (int grain = 0, from = block.from, grains = block.grains; grain < grains; grain++) {
    layOn(places[from + grain], motions[from + grain], desk, 1 + grain);
  }
  for (int ghost = 0, first = 1 + block.grains, ghosts = block.ghosts; ghost < ghosts; ghost++) {
    layOn(places[block.ghostSlots[ghost]], motions[block.ghostSlots[ghost]], desk, first + ghost);
  }
  // The two commonest laws get loops of their own.
  if (world.law.elasticity != Elasticity::kHertz || world.law.rupture > 0) {
    meetAll(world, world.law, block, desk);
  } else if (world.law.rolls) {
    meetAll(world, {Elasticity::kHertz, true, 0}, block, desk);
  } else {
    meetAll(world, {Elasticity::kHertz, false, 0}, block, desk);
  }
  meetWalls(world, block, desk);
}

}  // namespace

#ifdef SCREE_AVX2_LOOPS
const BlockLoops kAvx2Loops = {searchAround, collideBlock, closeRun};
#else
const BlockLoops kPlainLoops = {searchAround, collideBlock, closeRun};
#endif

}  // namespace scree
