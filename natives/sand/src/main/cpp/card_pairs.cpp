#include <optional>

#include "bed.h"

namespace scree {
namespace {

// The lists that a card steps with are the bed's `held` themselves.
class CardPairs final : public Pairs {
 public:
  void remember(Bed&) override {}

  int64_t list(Bed& bed) override {
    World& world = bed.world;
    if (!fresh_) fresh_.emplace(*bed.machine);
    world.fresh.starts = fresh_->starts.zeros(world.count + 1);
    bed.launch(Kernel::countLinks, world.count);
    int32_t links = scan(bed, world.fresh.starts, world.count + 1);
    world.fresh = fresh_->reserve(world.count, links, world.law.rolls);
    bed.launch(Kernel::listLinks, world.count);
    bed.held.swap(*fresh_);
    world.held = world.fresh;
    return links / 2;
  }

  bool sweep(Bed& bed, Wrench* wrenches) override {
    World& world = bed.world;
    // No contact comes near the force that would move a grain by its radius in a step. A sum holds 2^19 of those.
    world.forceUnit = 0x1p-44 * bed.meanMass * bed.meanRadius / (bed.stepSeconds * bed.stepSeconds);
    world.torqueUnit = 1024 * bed.meanRadius * world.forceUnit;
    size_t count = 1 + 6 * size_t(world.obstacleCount);
    world.tallies = bed.tallies.zeros(count);
    bed.launch(Kernel::collideGrain, world.count);
    bed.launch(Kernel::closeGrain, world.count);
    std::vector<int64_t> sums = bed.tallies.read(0, count);
    for (int obstacle = 0; obstacle < world.obstacleCount; obstacle++) {
      const int64_t* own = &sums[1 + 6 * obstacle];
      wrenches[obstacle] = {world.forceUnit * as<double>(Vec<int64_t>{own[0], own[1], own[2]}),
                            world.torqueUnit * as<double>(Vec<int64_t>{own[3], own[4], own[5]})};
    }
    return sums[0] > 0;
  }

 private:
  std::optional<ListBuffers> fresh_;
};

}  // namespace

std::unique_ptr<Pairs> cardPairs() { return std::make_unique<CardPairs>(); }

}  // namespace scree
