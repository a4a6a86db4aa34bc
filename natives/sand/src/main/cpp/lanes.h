// The way between spheres' records and the lanes of a number: eight at a time with AVX2, and else one.
#pragma once

#include "block.h"
#include "verlet.h"

namespace scree {
namespace {

bool closeEach(const World& world, int from, int count, const Load* loads) {
  const Step step = world.step;
  const Vec<float> units = unitsOf(world.ruler);
  bool strayed = false;
  for (int grain = 0; grain < count; grain++) strayed |= closeStep(world, step, units, from + grain, loads[grain]);
  return strayed;
}

#ifdef __AVX2__

using Lanes = Eight;
constexpr int kLanes = 8;

// Four registers, each with the records of lanes k and k + 4. Turning them over is its own inverse.
SCREE_INLINE Quad<Lanes> turnOver(Lanes a, Lanes b, Lanes c, Lanes d) {
  Lanes lowAb = _mm256_unpacklo_ps(a, b), highAb = _mm256_unpackhi_ps(a, b);
  Lanes lowCd = _mm256_unpacklo_ps(c, d), highCd = _mm256_unpackhi_ps(c, d);
  return {{_mm256_shuffle_ps(lowAb, lowCd, 0x44), _mm256_shuffle_ps(lowAb, lowCd, 0xEE),
           _mm256_shuffle_ps(highAb, highCd, 0x44)},
          _mm256_shuffle_ps(highAb, highCd, 0xEE)};
}

template <class Address> SCREE_INLINE Lanes twoRecords(Address address, int lane) {
  return _mm256_loadu2_m128(reinterpret_cast<const float*>(address(lane + 4)), reinterpret_cast<const float*>(address(lane)));
}

template <class Address> SCREE_INLINE Quad<Lanes> gather(Address address) {
  return turnOver(twoRecords(address, 0), twoRecords(address, 1), twoRecords(address, 2), twoRecords(address, 3));
}

// A record of at least four floats. Its last four are read as one, though some have been read before.
template <template <class> class Record, class Address> SCREE_INLINE Record<Lanes> gatherWhole(Address address) {
  constexpr int kFloats = sizeof(Record<float>) / sizeof(float);
  Record<Lanes> record;
  for (int part = 0; part < kFloats; part += 4) {
    int first = least(part, kFloats - 4);
    Quad<Lanes> quad = gather([&](int lane) { return reinterpret_cast<const float*>(address(lane)) + first; });
    __builtin_memcpy(reinterpret_cast<char*>(&record) + first * sizeof(Lanes), &quad, sizeof quad);
  }
  return record;
}

SCREE_INLINE float laneOf(const Lanes& number, int lane) { return number[lane]; }

// The difference of two records' vectors, and the sum of their scalars.
template <class One, class Other> SCREE_INLINE Quad<Lanes> gatherRelative(One one, Other other) {
  auto row = [&](int lane) {
    return twoRecords(one, lane) + _mm256_xor_ps(twoRecords(other, lane), Lanes{-0.f, -0.f, -0.f, 0, -0.f, -0.f, -0.f, 0});
  };
  return turnOver(row(0), row(1), row(2), row(3));
}

// The same for places, in m.
template <class One, class Other> SCREE_INLINE Quad<Lanes> gatherApart(Vec<float> units, One one, Other other) {
  auto row = [&](int lane) {
    Lanes a = twoRecords(one, lane), b = twoRecords(other, lane);
    return _mm256_blend_ps(_mm256_cvtepi32_ps(_mm256_sub_epi32(__m256i(a), __m256i(b))), a + b, 0x88);
  };
  Quad<Lanes> quanta = turnOver(row(0), row(1), row(2), row(3));
  return {{units.x * quanta.vector.x, units.y * quanta.vector.y, units.z * quanta.vector.z}, quanta.scalar};
}

template <class Address> SCREE_INLINE void scatter(Vec<Lanes> vector, Address address) {
  Quad<Lanes> rows = turnOver(vector.x, vector.y, vector.z, Lanes{});
  auto put = [&](int lane, Lanes row) {
    _mm256_storeu2_m128(reinterpret_cast<float*>(address(lane + 4)), reinterpret_cast<float*>(address(lane)), row);
  };
  put(0, rows.vector.x), put(1, rows.vector.y), put(2, rows.vector.z), put(3, rows.scalar);
}

// Lane after lane, as plain code sums them.
SCREE_INLINE void exert(const Exchange<Lanes>& exchange, Load* loads, const uint32_t* firsts, const uint32_t* seconds) {
  auto rowsOf = [](Vec<Lanes> vector) { return turnOver(vector.x, vector.y, vector.z, Lanes{}); };
  Quad<Lanes> force = rowsOf(exchange.force), torque = rowsOf(exchange.torque), other = rowsOf(-exchange.otherTorque);
  auto add = [&](int lane, Lanes forces, Lanes torques, Lanes others) {
    float* first = reinterpret_cast<float*>(scaled(loads, firsts[lane]));
    float* second = reinterpret_cast<float*>(scaled(loads, seconds[lane]));
    Lanes gained = lane < 4 ? _mm256_permute2f128_ps(forces, torques, 0x20) : _mm256_permute2f128_ps(forces, torques, 0x31);
    Lanes lost = lane < 4 ? _mm256_permute2f128_ps(forces, others, 0x20) : _mm256_permute2f128_ps(forces, others, 0x31);
    _mm256_storeu_ps(first, _mm256_loadu_ps(first) + gained);
    _mm256_storeu_ps(second, _mm256_loadu_ps(second) - lost);
  };
  for (int half = 0; half < 8; half += 4) {
    add(half, force.vector.x, torque.vector.x, other.vector.x);
    add(half + 1, force.vector.y, torque.vector.y, other.vector.y);
    add(half + 2, force.vector.z, torque.vector.z, other.vector.z);
    add(half + 3, force.scalar, torque.scalar, other.scalar);
  }
}

// A bit for each lane in which the first is less.
SCREE_INLINE unsigned below(Lanes a, Lanes b) { return _mm256_movemask_ps(Lanes(a < b)); }

// For each byte, the numbers of its set bits, one to a byte.
struct SetBits {
  uint64_t of[256] = {};

  constexpr SetBits() {
    for (int bits = 0; bits < 256; bits++) {
      for (int lane = 7; lane >= 0; lane--) of[bits] = bits >> lane & 1 ? of[bits] << 8 | lane : of[bits];
    }
  }
};

SCREE_INLINE Lanes lanesAt(const void* address) { return _mm256_loadu_ps(static_cast<const float*>(address)); }

// Lists the pairs of some lanes from an entry of the desk on. It may write all the lanes.
SCREE_INLINE void enlist(const Pack& pack, int, int pair, Vec<Lanes> offset, unsigned bits, const Desk& desk, int entry) {
  static constexpr SetBits kSetBits;
  __m256i lanes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(int64_t(kSetBits.of[bits])));
  auto put = [&](void* to, Lanes values) { _mm256_storeu_ps(static_cast<float*>(to), _mm256_permutevar8x32_ps(values, lanes)); };
  put(desk.touching + entry, Lanes(_mm256_add_epi32(_mm256_set1_epi32(kScale * pair), _mm256_setr_epi32(0, 16, 32, 48, 64, 80, 96, 112))));
  put(desk.firsts + entry, lanesAt(pack.firsts));
  put(desk.seconds + entry, lanesAt(pack.seconds));
  put(desk.offsets.x + entry, offset.x), put(desk.offsets.y + entry, offset.y), put(desk.offsets.z + entry, offset.z);
}

SCREE_INLINE __m128 quadAt(const void* address) { return _mm_loadu_ps(static_cast<const float*>(address)); }

// A motion's fourth double is its mass and its kind.
SCREE_INLINE __m256d velocityOf(const Motion& motion) {
  return _mm256_blend_pd(_mm256_loadu_pd(&motion.velocity.x), __m256d{}, 8);
}

SCREE_INLINE void setCourse(Course& course, const Place& place, const Motion& motion) {
  _mm_store_ps(&course.moving.vector.x, _mm_blend_ps(_mm256_cvtpd_ps(velocityOf(motion)), _mm_set1_ps(motion.inverseMass), 8));
  _mm_store_ps(&course.turning.vector.x, _mm_blend_ps(quadAt(&motion.spin), quadAt(&place), 8));
}

// The sums of closeStep, three axes at a time, for the grains that go on into the next step and do not stray.
bool closeRun(const World& world, int from, int count, const Load* loads) {
  const Step step = world.step;
  if (!step.continuing) return closeEach(world, from, count, loads);
  const Vec<float> unit = unitsOf(world.ruler);
  const __m128 gravity = {step.gravity.x, step.gravity.y, step.gravity.z, 0}, units = {unit.x, unit.y, unit.z, 0};
  const __m256d rates = {step.quantaPerSpeed[0], step.quantaPerSpeed[1], step.quantaPerSpeed[2], 0};
  Motion* motions = world.motions + from;
  Place* places = world.places + from;
  const Place* anchors = world.anchors + from;
  const Quad<float>* drags = world.drags ? world.drags + from : nullptr;
  bool strayed = false;
  for (int grain = 0; grain < count; grain++) {
    Motion& motion = motions[grain];
    __m256d velocity = velocityOf(motion);
    __m128 force = quadAt(&loads[grain].force);
    if (drags) force += _mm_blend_ps(quadAt(drags + grain) - drags[grain].scalar * _mm256_cvtpd_ps(velocity), __m128{}, 8);
    __m128 acceleration = _mm_and_ps(motion.inverseMass * force + gravity, _mm_cmpgt_ps(_mm_set1_ps(motion.inverseMass), __m128{}));
    __m256d push = step.seconds / 2 * _mm256_cvtps_pd(acceleration);
    velocity = velocity + push + push;
    __m128i place = __m128i(quadAt(places + grain));
    __m128 gone = units * _mm_cvtepi32_ps(_mm_sub_epi32(place, __m128i(quadAt(anchors + grain)))) +
                  _mm256_cvtpd_ps(step.seconds * velocity);
    gone *= gone;
    if (!(gone[0] + gone[1] + gone[2] <= step.slack * step.slack)) {
      strayed |= closeEach(world, from + grain, 1, loads + grain);
      continue;
    }
    __m128 turn = float(step.seconds / 2) * (motion.inverseInertia * quadAt(&loads[grain].torque)), spin = quadAt(&motion.spin);
    _mm_store_ps(&motion.spin.x, _mm_blend_ps(spin + turn + turn, spin, 8));
    _mm256_storeu_pd(&motion.velocity.x, _mm256_blend_pd(velocity, _mm256_loadu_pd(&motion.velocity.x), 8));
    _mm_store_si128(reinterpret_cast<__m128i*>(places + grain), _mm_add_epi32(place, _mm256_cvtpd_epi32(velocity * rates + step.dither)));
  }
  return strayed;
}

#else

using Lanes = float;
constexpr int kLanes = 1;

template <class Address> SCREE_INLINE Quad<Lanes> gather(Address address) { return *address(0); }

template <template <class> class Record, class Address> SCREE_INLINE Record<Lanes> gatherWhole(Address address) {
  return *address(0);
}

SCREE_INLINE float laneOf(Lanes number, int) { return number; }

SCREE_INLINE void setCourse(Course& course, const Place& place, const Motion& motion) {
  course = {{as<float>(motion.velocity), motion.inverseMass}, {motion.spin, place.radius}};
}

constexpr auto closeRun = closeEach;

template <class One, class Other> SCREE_INLINE Quad<Lanes> gatherRelative(One one, Other other) {
  return {one(0)->vector - other(0)->vector, one(0)->scalar + other(0)->scalar};
}

template <class One, class Other> SCREE_INLINE Quad<Lanes> gatherApart(Vec<float> units, One one, Other other) {
  return {apart(units, *one(0), *other(0)), one(0)->radius + other(0)->radius};
}

template <class Address> SCREE_INLINE void scatter(Vec<Lanes> vector, Address address) { *address(0) = {vector, 0}; }

SCREE_INLINE void exert(const Exchange<Lanes>& exchange, Load* loads, const uint32_t* firsts, const uint32_t* seconds) {
  Load &first = *scaled(loads, firsts[0]), &second = *scaled(loads, seconds[0]);
  first.force.vector = first.force.vector + exchange.force;
  first.torque.vector = first.torque.vector + exchange.torque;
  second.force.vector = second.force.vector - exchange.force;
  second.torque.vector = second.torque.vector + exchange.otherTorque;
}

SCREE_INLINE unsigned below(Lanes a, Lanes b) { return a < b; }

SCREE_INLINE Lanes lanesAt(const float* address) { return *address; }

SCREE_INLINE void enlist(const Pack& pack, int lane, int pair, Vec<Lanes> offset, unsigned, const Desk& desk, int entry) {
  desk.touching[entry] = kScale * pair;
  desk.firsts[entry] = pack.firsts[lane];
  desk.seconds[entry] = pack.seconds[lane];
  desk.offsets.x[entry] = offset.x, desk.offsets.y[entry] = offset.y, desk.offsets.z[entry] = offset.z;
}

#endif

SCREE_INLINE Vec<float> laneOf(const Vec<Lanes>& vector, int lane) {
  return {laneOf(vector.x, lane), laneOf(vector.y, lane), laneOf(vector.z, lane)};
}

}  // namespace
}  // namespace scree
