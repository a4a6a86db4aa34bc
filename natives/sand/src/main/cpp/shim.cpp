#include "shim.h"

#include <cstring>

#include "bed.h"

namespace scree {
namespace {

constexpr int kSurfaceWidth = 7;

void setStep(Bed* bed, double seconds, int64_t sweeps, bool continuing) {
  Step& step = bed->world.step;
  step.seconds = seconds;
  for (int axis = 0; axis < 3; axis++) step.quantaPerSpeed[axis] = seconds / bed->world.ruler.quantum[axis];
  // Multiples of the golden ratio spread evenly between -0.5 and 0.5.
  step.dither = int32_t(uint32_t(sweeps) * 0x9E3779B9u) * 0x1p-32;
  step.slack = bed->world.skin / 2;
  step.continuing = continuing;
}

void setStances(Bed* bed, const double* stances) {
  bed->world.stances = bed->stances.assign(reinterpret_cast<const Stance*>(stances), bed->world.obstacleCount);
}

}  // namespace

Bed::Bed(int threads, bool wide, const char* driver, const char* ptx)
    : crew(threads),
      machine(driver ? openCard(driver, ptx) : openHost(crew, wide && hasAvx2() ? "AVX2" : "plain code")),
      pairs(driver ? cardPairs() : blockPairs(threads, wide && hasAvx2())) {}

Bed* openBed(int threads, bool wide, const char* driver, const char* ptx) { return new Bed(threads, wide, driver, ptx); }

void closeBed(Bed* bed) { delete bed; }

int describe(Bed* bed, char* name, int capacity) { return int(bed->machine->name().copy(name, capacity)); }

void setSpace(Bed* bed, const double* origin, const double* periods, const double* gravity, double stepSeconds) {
  for (int axis = 0; axis < 3; axis++) {
    bed->world.ruler.origin[axis] = periods[axis] > 0 ? origin[axis] : 0;
    bed->periods[axis] = periods[axis];
  }
  bed->stepSeconds = stepSeconds;
  bed->world.step.gravity = as<float>(Point{gravity[0], gravity[1], gravity[2]});
}

void setLaw(Bed* bed, bool power, bool rolls, double rupture, int kinds, const float* pairings) {
  bed->pairingTable.resize(size_t(kinds) * kinds);
  std::memcpy(bed->pairingTable.data(), pairings, bed->pairingTable.size() * sizeof(Pairing<float>));
  bool usual = true;
  for (const Pairing<float>& pairing : bed->pairingTable) usual &= pairing.dampingExponent == 0.5f && pairing.stiffnessExponent == 1.5f;
  bed->world.law = {!power ? Elasticity::kHertz : usual ? Elasticity::kRoot : Elasticity::kPower, rolls, float(rupture)};
  bed->world.kinds = kinds;
  bed->world.pairings = bed->pairings.assign(bed->pairingTable);
}

void setSurfaces(Bed* bed, int count, const double* surfaces, const float* corners) {
  std::vector<Surface> made;
  std::vector<Triangle> triangles;
  std::vector<Node> nodes;
  for (const double* row = surfaces; row < surfaces + kSurfaceWidth * count; row += kSurfaceWidth) {
    int32_t firstNode = int32_t(nodes.size()), first = int32_t(triangles.size()), end = first + int32_t(row[6]);
    if (end > first) {
      const Triangle* all = reinterpret_cast<const Triangle*>(corners);
      triangles.insert(triangles.end(), all + first, all + end);
      buildTree(triangles, first, end, nodes);
    }
    made.push_back({Form(int(row[0])), int32_t(row[1]), {row[2], row[3], row[4]}, float(row[5]), firstNode, int32_t(nodes.size())});
  }
  bed->world.obstacleCount = count;
  bed->world.surfaces = bed->surfaces.assign(made);
  bed->world.meshes = {bed->nodes.assign(nodes), bed->triangles.assign(triangles)};
}

void census(Bed* bed, bool anchor, double* figures) {
  if (anchor) bed->launch(Kernel::anchorGrain, bed->world.count);
  surveyGrains(*bed);
  figures[0] = bed->meanRadius;
  figures[1] = bed->classes.empty() ? 0 : bed->classes.back().largestRadius;
  figures[2] = root(bed->survey.speed);
  figures[3] = root(bed->survey.haste);
}

int64_t relist(Bed* bed, double skin, const double* stances) {
  if (bed->listed) bed->pairs->remember(*bed);
  bed->world.skin = float(skin);
  setStances(bed, stances);
  sortGrains(*bed);
  bed->listed = true;
  return bed->pairs->list(*bed);
}

bool begin(Bed* bed, double seconds, int64_t sweeps) {
  setStep(bed, seconds, sweeps, true);
  bed->world.tallies = bed->tallies.zeros(1);
  bed->launch(Kernel::openGrain, bed->world.count);
  return bed->tallies.read(0, 1)[0] > 0;
}

bool sweep(Bed* bed, double seconds, int64_t sweeps, bool continuing, const double* stances, double* wrenches) {
  setStep(bed, seconds, sweeps, continuing);
  setStances(bed, stances);
  return bed->pairs->sweep(*bed, reinterpret_cast<Wrench*>(wrenches));
}

}  // namespace scree
