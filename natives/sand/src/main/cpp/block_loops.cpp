// The loops that take most of a CPU's step. The build compiles this file as plain code, and again for AVX2.
#include "lanes.h"
#include "verlet.h"

namespace scree {
namespace {

SCREE_INLINE void layOn(const World& world, const Desk& desk, int sphere, int slot) {
  const Motion& motion = world.motions[slot];
  desk.places[sphere] = world.places[slot];
  desk.courses[sphere] = {{as<float>(motion.velocity), motion.inverseMass}, {motion.spin, world.places[slot].radius}};
  desk.kinds[sphere] = motion.kind;
  desk.loads[sphere] = {};
}

// Lists the pairs that touch or are bridged, and slackens the springs of those that have parted. Returns their count.
SCREE_INLINE int findTouching(const World& world, const BlockView block, const Desk desk) {
  const Vec<float> units = unitsOf(world.ruler);
  const float stretch = 1 + world.law.rupture;
  int count = 0;
  for (int pack = 0; pack < block.packs; pack++) {
    unsigned touching = 0, bridged = 0;
    for (int first = 0; first < kPack; first += kLanes) {
      const uint32_t* pairs = block.pairs + kPack * pack + first;
      Quad<Lanes> offset = gatherApart(
          units, [&](int lane) { return desk.places + (pairs[lane] & kFirstMask); },
          [&](int lane) { return desk.places + (pairs[lane] >> kFirstBits); });
      Lanes squared = dot(offset.vector, offset.vector), reach = stretch * offset.scalar;
      touching |= below(squared, offset.scalar * offset.scalar) << first;
      bridged |= below(squared, reach * reach) << first;
    }
    unsigned before = block.held[pack], now = touching | (bridged & before);
    block.held[pack] = uint8_t(now);
    for (unsigned parted = before & ~now; parted != 0; parted &= parted - 1) {
      int pair = kPack * pack + __builtin_ctz(parted);
      block.slips[pair] = {};
      if (block.rolls) block.rolls[pair] = {};
    }
    enlist(block, pack, now, desk, count);
    count += __builtin_popcount(now);
  }
  for (int entry = count; entry < count + kLanes; entry++) {
    desk.touching[entry] = kPack * block.packs - 1;
    desk.firsts[entry] = desk.seconds[entry] = 0;
  }
  return count;
}

template <class Address> SCREE_INLINE Pairing<Lanes> gatherPairings(Address address) {
  auto part = [&](int index) {
    return gather([&](int lane) { return reinterpret_cast<const Quad<float>*>(address(lane)) + index; });
  };
  Quad<Lanes> a = part(0), b = part(1), c = part(2);
  return {a.vector.x, a.vector.y, a.vector.z, a.scalar,   b.vector.x, b.vector.y,
          b.vector.z, b.scalar,   c.vector.x, c.vector.y, c.vector.z, c.scalar};
}

// Packs go through each stage in batches. Short loops let the processor work on several packs at once.
constexpr int kBatch = 64 / kLanes;

SCREE_INLINE void meetAll(const World& world, const Law law, const BlockView block, const Desk desk, int count) {
  const Vec<float> units = unitsOf(world.ruler);
  const float seconds = float(world.step.seconds);
  const bool alike = world.commonPairing >= 0;
  Pairing<Lanes> pairing = gatherPairings([&](int) { return world.pairings + most(world.commonPairing, 0); });
  Meeting<Lanes> meetings[kBatch];
  Springs<Lanes> springs[kBatch];
  Exchange<Lanes> exchanges[kBatch];
  for (int start = 0; start < count; start += kBatch * kLanes) {
    const int packs = least(kBatch, (count - start + kLanes - 1) / kLanes);
    for (int pack = 0; pack < packs; pack++) {
      const int entry = start + kLanes * pack;
      const uint32_t *pairs = desk.touching + entry, *ones = desk.firsts + entry, *others = desk.seconds + entry;
      Quad<Lanes> turning = gather([&](int lane) { return &desk.courses[ones[lane]].turning; });
      Quad<Lanes> otherTurning = gather([&](int lane) { return &desk.courses[others[lane]].turning; });
      Quad<Lanes> moving = gatherRelative([&](int lane) { return &desk.courses[ones[lane]].moving; },
                                          [&](int lane) { return &desk.courses[others[lane]].moving; });
      Meeting<Lanes>& meeting = meetings[pack];
      meeting.velocity = moving.vector, meeting.inverseMass = moving.scalar;
      meeting.spin = turning.vector, meeting.radius = turning.scalar;
      meeting.otherSpin = otherTurning.vector, meeting.otherRadius = otherTurning.scalar;
      setApart(meeting, gatherApart(
                            units, [&](int lane) { return desk.places + ones[lane]; },
                            [&](int lane) { return desk.places + others[lane]; })
                            .vector);
      springs[pack].slip = gather([&](int lane) { return block.slips + pairs[lane]; }).vector;
      if (law.rolls) springs[pack].roll = gather([&](int lane) { return block.rolls + pairs[lane]; }).vector;
    }
    for (int pack = 0; pack < packs; pack++) {
      const int entry = start + kLanes * pack;
      if (!alike) {
        pairing = gatherPairings([&](int lane) {
          return world.pairings + desk.kinds[desk.firsts[entry + lane]] * world.kinds + desk.kinds[desk.seconds[entry + lane]];
        });
      }
      exchanges[pack] = collide(law, pairing, meetings[pack], springs[pack], seconds);
    }
    for (int pack = 0; pack < packs; pack++) {
      const int entry = start + kLanes * pack;
      const uint32_t* pairs = desk.touching + entry;
      scatter(springs[pack].slip, [&](int lane) { return block.slips + pairs[lane]; });
      if (law.rolls) scatter(springs[pack].roll, [&](int lane) { return block.rolls + pairs[lane]; });
      exert(exchanges[pack], desk.loads, desk.firsts + entry, desk.seconds + entry);
      for (unsigned broken = law.rupture > 0 ? below(Lanes{}, exchanges[pack].strain) : 0; broken != 0; broken &= broken - 1) {
        uint32_t pair = pairs[__builtin_ctz(broken)];
        block.held[pair / kPack] &= uint8_t(~(1 << pair % kPack));
      }
    }
  }
}

__attribute__((flatten)) void collideBlock(const World& world, const BlockView& block, const Desk& shared) {
  const Desk desk = shared;
  desk.places[0] = {};
  desk.courses[0] = {};
  desk.kinds[0] = 0;
  for (int grain = 0; grain < block.grains; grain++) layOn(world, desk, 1 + grain, block.from + grain);
  for (int ghost = 0; ghost < block.ghosts; ghost++) layOn(world, desk, 1 + block.grains + ghost, block.ghostSlots[ghost]);
  int count = findTouching(world, block, desk);
  // The two commonest laws get loops of their own.
  if (world.law.elasticity != Elasticity::kHertz || world.law.rupture > 0) {
    meetAll(world, world.law, block, desk, count);
  } else if (world.law.rolls) {
    meetAll(world, {Elasticity::kHertz, true, 0}, block, desk, count);
  } else {
    meetAll(world, {Elasticity::kHertz, false, 0}, block, desk, count);
  }
}

bool closeBlock(const World& world, int from, int count, const Load* loads) {
  const Step step = world.step;
  const Vec<float> units = unitsOf(world.ruler);
  bool strayed = false;
  for (int grain = 0; grain < count; grain++) strayed |= closeStep(world, step, units, from + grain, loads[grain]);
  return strayed;
}

}  // namespace

#ifdef SCREE_AVX2_LOOPS
const BlockLoops kAvx2Loops = {collideBlock, closeBlock};
#else
const BlockLoops kPlainLoops = {collideBlock, closeBlock};
#endif

}  // namespace scree
