#include "surfaces.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace scree {
namespace {

constexpr double kSteepStickShare = 0.05;
constexpr double kLeanTolerance = 0.02;
constexpr double kBehindFacet = -0.5;  // the cosine below which a contact is on a facet's back

// The velocity of the point of a geom's body that is at `point`.
void pointVelocity(const mjModel* m, const mjData* d, int geom, const mjtNum point[3], mjtNum velocity[3]) {
  int body = m->geom_bodyid[geom];
  mjtNum arm[3];
  mju_sub3(arm, point, d->subtree_com + 3 * m->body_rootid[body]);
  mju_cross(velocity, d->cvel + 6 * body, arm);
  mju_addTo3(velocity, d->cvel + 6 * body + 3);
}

}  // namespace

void Surfaces::setMaterials(std::vector<int> geomMaterials, const double* pairs, int materialCount, double stickSpeed) {
  geomMaterials_ = std::move(geomMaterials);
  materialCount_ = materialCount;
  stickSpeed_ = stickSpeed;
  pairs_.clear();
  for (int i = 0; i < materialCount * materialCount; i++, pairs += 4) {
    pairs_.push_back({pairs[0], pairs[1], pairs[2], pairs[3]});
  }
}

void Surfaces::addFacet(int geom, const double* values) {
  static_assert(sizeof(Facet) == 15 * sizeof(double));
  std::memcpy(&facets_[geom], values, sizeof(Facet));
}

const MaterialPair& Surfaces::pairOf(const mjContact& contact) const {
  return pairs_[geomMaterials_[contact.geom[0]] * materialCount_ + geomMaterials_[contact.geom[1]]];
}

double Surfaces::restitution(const mjContact& contact) const {
  return pairs_.empty() ? 0 : pairOf(contact).restitution;
}

void Surfaces::apply(const mjModel* m, mjData* d) const {
  for (int i = 0; i < d->ncon; i++) {
    mjContact& contact = d->contact[i];
    if (catchesOnSeam(m, d, contact, 0) || catchesOnSeam(m, d, contact, 1)) {
      contact.exclude = 1;
    } else if (!pairs_.empty()) {
      setFriction(m, d, contact);
    }
  }
}

// A contact sticks when it hardly slips, or when it arrives within the cone of static friction. The allowance for
// slip lets a landing body settle; on a slope too steep to hold it, that would only delay the slide.
void Surfaces::setFriction(const mjModel* m, const mjData* d, mjContact& contact) const {
  const MaterialPair& pair = pairOf(contact);
  mjtNum first[3], second[3], relative[3], gravity[3];
  pointVelocity(m, d, contact.geom[0], contact.pos, first);
  pointVelocity(m, d, contact.geom[1], contact.pos, second);
  mju_subFrom3(second, first);
  mju_mulMatVec3(relative, contact.frame, second);
  mju_mulMatVec3(gravity, contact.frame, m->opt.gravity);
  bool tooSteep = mju_norm(gravity + 1, 2) > pair.staticFriction * std::abs(gravity[0]);
  double allowance = (tooSteep ? kSteepStickShare : 1) * stickSpeed_;
  bool sticks = mju_norm(relative + 1, 2) <= allowance + pair.staticFriction * std::max(0.0, -relative[0]);
  double friction = sticks ? pair.staticFriction : pair.dynamicFriction;
  contact.dim = pair.rollingResistance > 0 ? 6 : friction > 0 ? 3 : 1;
  std::fill_n(contact.friction, 2, std::max(friction, mjMINMU));
  std::fill_n(contact.friction + 2, 3, std::max(pair.rollingResistance, mjMINVAL));
}

// Each triangle is a solid of its own, whose sides would stop a body that slides over from its neighbour.
bool Surfaces::catchesOnSeam(const mjModel* m, const mjData* d, const mjContact& contact, int side) const {
  auto found = facets_.find(contact.geom[side]);
  if (found == facets_.end()) {
    return false;
  }
  const Facet& facet = found->second;
  mjtNum normal[3];
  mju_mulMatTVec3(normal, d->xmat + 9 * m->geom_bodyid[contact.geom[side]], contact.frame);
  mju_scl3(normal, normal, side == 0 ? 1 : -1);
  auto leansLess = [&normal](const Facet::Edge& a, const Facet::Edge& b) {
    return mju_dot3(normal, a.outward) < mju_dot3(normal, b.outward);
  };
  const Facet::Edge& edge = *std::max_element(facet.edges, facet.edges + 3, leansLess);
  return mju_dot3(normal, facet.normal) > kBehindFacet && mju_dot3(normal, edge.outward) > edge.lean + kLeanTolerance;
}

}  // namespace scree
