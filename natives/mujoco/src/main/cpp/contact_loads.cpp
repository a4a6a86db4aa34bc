#include "contact_loads.h"

#include <algorithm>

namespace scree {

void ContactLoads::add(const mjData* d, const mjContact& contact) {
  Load local{};
  mju_copy(local.data(), d->efc_force + contact.efc_address, contact.dim);
  Borne& borne = borne_.emplace_back();
  borne.geoms = {contact.geom[0], contact.geom[1]};
  mju_copy3(borne.position.data(), contact.pos);
  mju_mulMatTVec3(borne.load.data(), contact.frame, local.data());
  mju_mulMatTVec3(borne.load.data() + 3, contact.frame, local.data() + 3);
}

void ContactLoads::sort() {
  std::stable_sort(borne_.begin(), borne_.end(), [](const Borne& a, const Borne& b) { return a.geoms < b.geoms; });
}

ContactLoads::Load ContactLoads::take(const mjContact& contact, double reach) {
  std::pair<int, int> geoms{contact.geom[0], contact.geom[1]};
  auto at = std::partition_point(borne_.begin(), borne_.end(), [&](const Borne& borne) { return borne.geoms < geoms; });
  Borne* nearest = nullptr;
  for (; at != borne_.end() && at->geoms == geoms; ++at) {
    double distance = mju_dist3(at->position.data(), contact.pos);
    if (distance < reach) {
      reach = distance;
      nearest = &*at;
    }
  }
  Load local{};
  if (nearest) {
    mju_mulMatVec3(local.data(), contact.frame, nearest->load.data());
    mju_mulMatVec3(local.data() + 3, contact.frame, nearest->load.data() + 3);
    nearest->load = {};
  }
  return local;
}

}  // namespace scree
