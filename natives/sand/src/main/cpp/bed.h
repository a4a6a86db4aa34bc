#pragma once

#include "machine.h"

namespace scree {

// The buffers behind a Lists.
struct ListBuffers {
  explicit ListBuffers(Machine& machine) : starts(machine), links(machine), slips(machine), rolls(machine) {}

  // It keeps the starts if it has room for them.
  Lists reserve(int grains, size_t entries, bool rolling) {
    return {starts.reserve(grains + 1), links.reserve(entries), slips.reserve(entries), rolling ? rolls.reserve(entries) : nullptr};
  }

  void swap(ListBuffers& other) { starts.swap(other.starts), links.swap(other.links), slips.swap(other.slips), rolls.swap(other.rolls); }

  Buffer<int32_t> starts;
  Buffer<Link> links;
  Buffer<Vec<float>> slips, rolls;
};

// The grains of one class of sizes.
struct SizeClass {
  float largestRadius;
  int count;
};

struct Bed;

// A machine's way to keep the pairs and to step with them.
class Pairs {
 public:
  virtual ~Pairs() = default;
  // Leaves the contacts that hold in the bed's `held`, at least under the lower slot of each.
  virtual void remember(Bed& bed) = 0;
  // Lists the pairs of grains that have just been sorted, and returns how many there are.
  virtual int64_t list(Bed& bed) = 0;
  // Finds the loads and closes the step. Returns whether a grain has strayed.
  virtual bool sweep(Bed& bed, Wrench* wrenches) = 0;
};

// The grains and the obstacles in a machine's memory.
struct Bed {
  // Without a driver it runs on the CPU, in plain code unless `wide`.
  Bed(int threads, bool wide, const char* driver, const char* ptx);

  void launch(Kernel kernel, int threads) { machine->launch(kernel, threads, world); }

  Crew crew;
  // Declared before all that holds its memory.
  std::unique_ptr<Machine> machine;
  std::unique_ptr<Pairs> pairs;
  World world = {};
  // False from a writing of the grains until their pairs are listed.
  bool listed = false;
  double periods[3] = {}, stepSeconds = 0;
  std::vector<Pairing<float>> pairingTable;
  std::vector<SizeClass> classes;
  Survey survey = {};
  double meanRadius = 0, meanMass = 0;

  Buffer<Place> places{*machine}, anchors{*machine};
  Buffer<Lap> laps{*machine};
  Buffer<Motion> motions{*machine};
  Buffer<Load> loads{*machine};
  Buffer<Quad<float>> drags{*machine};
  Buffer<Pairing<float>> pairings{*machine};
  Buffer<Surface> surfaces{*machine};
  Buffer<Stance> stances{*machine};
  Buffer<Node> nodes{*machine};
  Buffer<Triangle> triangles{*machine};
  Buffer<Survey> surveys{*machine};
  Buffer<int32_t> cellStarts{*machine}, order{*machine}, chunkSums{*machine};
  Buffer<int64_t> tallies{*machine};
  ListBuffers held{*machine};
};

bool hasAvx2();
std::unique_ptr<Pairs> blockPairs(int threads, bool avx2);
std::unique_ptr<Pairs> cardPairs();

// Replaces each term with the sum of those before it, and returns the sum of all.
int32_t scan(Bed& bed, int32_t* terms, int count);
void surveyGrains(Bed& bed);
// Lays the grids out over the last survey, and moves the grains into the order of their anchors' cells.
void sortGrains(Bed& bed);
// Appends the nodes over some of the triangles, which it reorders.
void buildTree(std::vector<Triangle>& triangles, int from, int to, std::vector<Node>& nodes);

[[noreturn]] void refuseCrowding();

}  // namespace scree
