// Grains and contacts, between Java's arrays and a machine's records. What is read and written again keeps its bits.
#include <algorithm>
#include <cstring>
#include <numeric>

#include "bed.h"
#include "block.h"
#include "shim.h"

namespace scree {
namespace {

// A grain as the Java class SphereArray has it.
struct JavaGrain {
  double position[3], radius;
  Point velocity, spin;
  double inverseMass, curvature;
  Point force, torque;
  double inverseInertia, kind;
};

constexpr int kAnchorWidth = 4;
constexpr int kParcel = 1 << 14;
constexpr double kLap = 0x1p32;

// Long enough that no listed pair seems to touch across it.
constexpr double kLapInRadii = 16;

// Calls `visit` with the start and the length of each parcel, so that a large bed needs no second copy.
template <class Visit> void inParcels(const Bed* bed, Visit visit) {
  for (int from = 0; from < bed->world.count; from += kParcel) visit(from, least(kParcel, bed->world.count - from));
}

void setRuler(Bed* bed, float largestRadius) {
  double lap = exp2(ceil(log2(kLapInRadii * largestRadius)));
  for (int axis = 0; axis < 3; axis++) {
    double period = bed->periods[axis], laps = period > 0 ? clamped(floor(period / lap), 1.0, 0x1p29) : 0;
    bed->world.ruler.quantum[axis] = (period > 0 ? period / laps : lap) / kLap;
    bed->world.ruler.period[axis] = int64_t(laps * kLap);
  }
}

// Each class of sizes spans a factor of two. The smallest takes all that are left.
void classify(Bed* bed, const JavaGrain* grains, int count) {
  float largest = count > 0 ? 0 : 1;
  for (int slot = 0; slot < count; slot++) largest = most(largest, float(grains[slot].radius));
  std::vector<SizeClass> classes(kMostLevels);
  std::vector<bool> present(bed->world.kinds);
  double radii = 0;
  float lightest = 0;
  for (int slot = 0; slot < count; slot++) {
    float radius = float(grains[slot].radius);
    SizeClass& own = classes[kMostLevels - 1 - least(ilogbf(largest / radius), kMostLevels - 1)];
    own = {most(own.largestRadius, radius), own.count + 1};
    present[size_t(grains[slot].kind)] = true;
    // Whole numbers, whose sum does not depend on the grains' order.
    radii += rint(0x1p24 * radius / largest);
    lightest = most(lightest, float(grains[slot].inverseMass) * radius * radius * radius);
  }
  bed->classes.clear();
  std::copy_if(classes.begin(), classes.end(), std::back_inserter(bed->classes), [](SizeClass own) { return own.count > 0; });
  bed->meanRadius = 0x1p-24 * largest * radii / most(count, 1);
  bed->meanMass = lightest > 0 ? pow(bed->meanRadius, 3) / lightest : 1;
  setRuler(bed, largest);

  int kinds = bed->world.kinds, first = int(std::find(present.begin(), present.end(), true) - present.begin()) % kinds;
  const Pairing<float>* common = &bed->pairingTable[first * kinds + first];
  bool alike = true;
  for (int entry = 0; entry < kinds * kinds; entry++) {
    alike &= !present[entry / kinds] || !present[entry % kinds] || std::memcmp(&bed->pairingTable[entry], common, sizeof *common) == 0;
  }
  bed->world.commonPairing = alike ? first * kinds + first : -1;
}

int64_t quantaAt(const Ruler& ruler, int axis, double coordinate) {
  return llrint(clamped((coordinate - ruler.origin[axis]) / ruler.quantum[axis], -0x1p62, 0x1p62));
}

// Calls `visit` with a world that holds copies of a parcel's positions, and with each index into it.
template <class Visit> void forEachPosition(const Bed* bed, int from, int count, Visit visit) {
  std::vector<Place> places = bed->places.read(from, count), anchors = bed->anchors.read(from, count);
  std::vector<Lap> laps = bed->laps.read(from, count);
  World parcel = {};
  parcel.places = places.data(), parcel.anchors = anchors.data(), parcel.laps = laps.data();
  for (int index = 0; index < count; index++) visit(parcel, index);
}

}  // namespace

void writeGrains(Bed* bed, int count, const double* state, const int* ids, const double* anchorsGiven) {
  const JavaGrain* grains = reinterpret_cast<const JavaGrain*>(state);
  World& world = bed->world;
  bed->listed = false;
  world.count = count;
  world.drags = nullptr;
  classify(bed, grains, count);
  world.places = bed->places.reserve(count);
  // A search reads a whole pack past the last anchor.
  world.anchors = bed->anchors.zeros(count + kPack);
  world.laps = bed->laps.reserve(count);
  world.motions = bed->motions.reserve(count);
  world.loads = bed->loads.reserve(count);
  inParcels(bed, [&](int from, int size) {
    std::vector<Place> places(size), anchors(size);
    std::vector<Lap> laps(size);
    std::vector<Motion> motions(size);
    std::vector<Load> loads(size);
    World parcel = {};
    parcel.places = places.data(), parcel.anchors = anchors.data(), parcel.laps = laps.data();
    for (int index = 0; index < size; index++) {
      size_t slot = from + index;
      const JavaGrain& grain = grains[slot];
      const double* anchor = anchorsGiven ? anchorsGiven + kAnchorWidth * slot : grain.position;
      for (int axis = 0; axis < 3; axis++) {
        setAnchor(parcel, index, axis, quantaAt(world.ruler, axis, anchor[axis]));
        places[index].at[axis] = uint32_t(quantaAt(world.ruler, axis, grain.position[axis]));
      }
      places[index].radius = anchors[index].radius = float(grain.radius);
      laps[index].id = ids[slot];
      motions[index] = {grain.velocity, float(grain.inverseMass), int32_t(grain.kind), as<float>(grain.spin),
                        float(grain.inverseInertia)};
      loads[index] = {{as<float>(grain.force), 0}, {as<float>(grain.torque), 0}};
    }
    bed->places.write(from, places.data(), size);
    bed->anchors.write(from, anchors.data(), size);
    bed->laps.write(from, laps.data(), size);
    bed->motions.write(from, motions.data(), size);
    bed->loads.write(from, loads.data(), size);
  });
}

void readGrains(Bed* bed, double* state, int* ids) {
  inParcels(bed, [&](int from, int size) {
    std::vector<Motion> motions = bed->motions.read(from, size);
    std::vector<Load> loads = bed->loads.read(from, size);
    forEachPosition(bed, from, size, [&](const World& parcel, int index) {
      auto along = [&](int axis) { return meters(bed->world.ruler, axis, quantaOf(parcel, index, axis)); };
      const Motion& motion = motions[index];
      double radius = parcel.places[index].radius;
      reinterpret_cast<JavaGrain*>(state)[from + index] = {{along(0), along(1), along(2)},
                                                           radius,
                                                           motion.velocity,
                                                           as<double>(motion.spin),
                                                           motion.inverseMass,
                                                           1 / radius,
                                                           as<double>(loads[index].force.vector),
                                                           as<double>(loads[index].torque.vector),
                                                           motion.inverseInertia,
                                                           double(motion.kind)};
      ids[from + index] = parcel.laps[index].id;
    });
  });
}

void readAnchors(Bed* bed, double* anchors) {
  inParcels(bed, [&](int from, int size) {
    forEachPosition(bed, from, size, [&](const World& parcel, int index) {
      double* own = anchors + kAnchorWidth * size_t(from + index);
      for (int axis = 0; axis < 3; axis++) own[axis] = meters(bed->world.ruler, axis, anchorOf(parcel, index, axis));
      own[3] = parcel.anchors[index].radius;
    });
  });
}

void writeContacts(Bed* bed, int count, const int* ends, const double* values, int parts) {
  std::vector<int32_t> starts(bed->world.count + 1);
  for (size_t end = 0; end < 2 * size_t(count); end++) {
    if (ends[end] >= 0) starts[ends[end]]++;
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Link> links(starts.back());
  std::vector<Vec<float>> slips(starts.back()), rolls(parts > 3 ? starts.back() : 0);
  for (size_t end = 0; end < 2 * size_t(count); end++) {
    if (ends[end] < 0) continue;
    const Point* own = reinterpret_cast<const Point*>(values + end / 2 * parts);
    float sign = end % 2 == 0 ? 1 : -1;
    int entry = --starts[ends[end]];
    links[entry] = {ends[end ^ 1], true};
    slips[entry] = sign * as<float>(own[0]);
    if (parts > 3) rolls[entry] = sign * as<float>(own[1]);
  }
  bed->world.held = {bed->held.starts.assign(starts), bed->held.links.assign(links), bed->held.slips.assign(slips),
                     parts > 3 ? bed->held.rolls.assign(rolls) : nullptr};
}

int readContacts(Bed* bed, int* ends, double* values, int parts) {
  if (bed->listed && !ends) bed->pairs->remember(*bed);
  size_t count = 0;
  inParcels(bed, [&](int from, int size) {
    std::vector<int32_t> starts = bed->held.starts.read(from, size + 1);
    std::vector<Link> links = bed->held.links.read(starts[0], starts[size] - starts[0]);
    std::vector<Vec<float>> slips = bed->held.slips.read(starts[0], ends ? links.size() : 0);
    std::vector<Vec<float>> rolls = bed->held.rolls.read(starts[0], ends && parts > 3 ? links.size() : 0);
    for (int index = 0; index < size; index++) {
      for (int entry = starts[index] - starts[0]; entry < starts[index + 1] - starts[0]; entry++) {
        int partner = links[entry].partner;
        if (!links[entry].held || (partner >= 0 && partner < from + index)) continue;
        if (ends) {
          ends[2 * count] = from + index, ends[2 * count + 1] = partner;
          Point* own = reinterpret_cast<Point*>(values + count * parts);
          own[0] = as<double>(slips[entry]);
          if (parts > 3) own[1] = as<double>(rolls[entry]);
        }
        count++;
      }
    }
  });
  return int(count);
}

void writeDrags(Bed* bed, const double* drags) {
  bed->world.drags = bed->drags.reserve(bed->world.count);
  inParcels(bed, [&](int from, int size) {
    std::vector<Quad<float>> parcel(size);
    const double* own = drags + 4 * size_t(from);
    for (Quad<float>& drag : parcel) drag = {as<float>(Point{own[0], own[1], own[2]}), float(own[3])}, own += 4;
    bed->drags.write(from, parcel.data(), size);
  });
}

void readDrags(Bed* bed, double* drags) {
  inParcels(bed, [&](int from, int size) {
    for (Quad<float> drag : bed->drags.read(from, size)) {
      for (float part : {drag.vector.x, drag.vector.y, drag.vector.z, drag.scalar}) *drags++ = part;
    }
  });
}

}  // namespace scree
