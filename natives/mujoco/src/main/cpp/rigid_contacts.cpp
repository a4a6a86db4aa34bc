#include "rigid_contacts.h"

#include <algorithm>
#include <cmath>

namespace scree {
namespace {

// The share of an overlap, or of a limit's overshoot, that one step removes.
constexpr double kRecovery = 0.2;
// The fastest push out of an overlap, as a share of the speed that would just lift a body clear against gravity.
constexpr double kFastestPush = 0.5;
// How soft an impact is, against a lasting contact.
constexpr double kImpactSoftness = 0.1;
// A step is solved again, at most this often, while a slip is off by more than this share of the speeds in play.
constexpr int kMostPasses = 4;
constexpr double kSlipTolerance = 0.05;
// Among more contacts than this, some slip is off in every step. Each step then corrects the one before it.
constexpr int kCrowd = 32;
// About how much more readily a compact body's contact point moves along the surface than along the normal.
constexpr double kSidewaysMobility = 3;
// The share of its last load for which a contact does not yield. Above 1 - kRecovery, a deep bed starts to quiver.
constexpr double kHeldLoad = 0.75;
// How far a contact may move in a step and still be the same one, in slops.
constexpr double kSameContact = 50;
// The slop of a geom that no contact moves, so that its partner's counts.
constexpr double kImmovable = mjMAXVAL;

// The speed of slip, spin and roll in the measure of the friction cone, after `seconds` at the given accelerations.
double weightedSlip(const mjData* d, const mjContact& contact, const mjtNum* accelerations, double seconds) {
  double sum = 0;
  for (int i = 1; i < contact.dim; i++) {
    int row = contact.efc_address + i;
    double speed = contact.friction[i - 1] * (d->efc_vel[row] + seconds * accelerations[row]);
    sum += speed * speed;
  }
  return std::sqrt(sum);
}

}  // namespace

RigidContacts::RigidContacts(mjModel* m, Options options) : options_(options), lastStep_(m->opt.timestep) {
  for (int geom = 0; geom < m->ngeom; geom++) {
    const mjtNum* half = m->geom_aabb + 6 * geom + 3;
    bool moves = m->body_weldid[m->geom_bodyid[geom]] != 0 && m->body_gravcomp[m->geom_bodyid[geom]] == 0;
    slops_.push_back(moves ? options.slop * 2 * *std::min_element(half, half + 3) : kImmovable);
  }
  // Limits are always among the constraints, so that they stop a joint before it overshoots.
  mju_fill(m->jnt_margin, mjMAXVAL, m->njnt);
  mju_fill(m->tendon_margin, mjMAXVAL, m->ntendon);
}

// MuJoCo puts a contact halfway through the overlap, which shortens the arm of a ball that has sunk into the ground.
void RigidContacts::placeOnSurfaces(mjData* d) const {
  for (int i = 0; i < d->ncon; i++) {
    mjContact& contact = d->contact[i];
    int side = (slops_[contact.geom[0]] == kImmovable) - (slops_[contact.geom[1]] == kImmovable);
    mju_addToScl3(contact.pos, contact.frame, side * contact.dist / 2);
  }
}

// MuJoCo makes a contact as soft as its bodies are light, so a heavy body would press a light one into the ground.
// Softness also takes its share of a rebound.
void RigidContacts::stiffen(const mjModel* m, mjData* d) {
  rows_.resize(d->nefc);
  mj_mulJacVec(m, d, rows_.data(), d->qvel);
  for (int i = 0; i < d->ncon; i++) {
    int first = d->contact[i].efc_address, dim = d->contact[i].dim;
    if (first >= 0) {
      bool impact = -rows_[first] > options_.bounceSpeed;
      double factor = std::min(impact ? kImpactSoftness : 1, options_.softest / d->efc_R[first]);
      mju_scl(d->efc_R + first, d->efc_R + first, factor, dim);
      mju_scl(d->efc_D + first, d->efc_D + first, 1 / factor, dim);
    }
  }
}

void RigidContacts::solve(const mjModel* m, mjData* d, const Surfaces& surfaces) {
  mj_mulJacVec(m, d, rows_.data(), d->qacc_smooth);
  touches_.clear();
  for (int i = 0; i < d->ncon; i++) {
    if (d->contact[i].efc_address >= 0) {
      touches_.push_back(plan(m, d, d->contact[i], surfaces.restitution(d->contact[i])));
    }
  }
  recallLoads(m);
  aimLimits(m, d);
  int passesLeft = d->ncon > kCrowd ? 1 : kMostPasses;
  do {
    aimContacts(m, d);
    mj_fwdConstraint(m, d);
    mju_copy(d->qacc_warmstart, d->qacc, m->nv);
  } while (--passesLeft > 0 && reviseSlip(m, d));
  // The integrator works from the forces. A stiff contact multiplies what error the solver leaves in them, enough to
  // throw a deep bed apart, so they are taken from its accelerations instead.
  mj_mulM(m, d, d->qfrc_constraint, d->qacc);
  mju_subFrom(d->qfrc_constraint, d->qfrc_smooth, m->nv);
  rememberLoads(d);
  lastStep_ = m->opt.timestep;
}

// A step of another length may be the repeat of one that was taken back, whose loads never acted.
void RigidContacts::recallLoads(const mjModel* m) {
  if (m->opt.timestep != lastStep_) {
    return;
  }
  for (Touch& touch : touches_) {
    const int* geom = touch.contact->geom;
    if (touch.impact == 0) {
      touch.load = loads_.take(*touch.contact, kSameContact * std::min(slops_[geom[0]], slops_[geom[1]]));
    }
  }
}

void RigidContacts::rememberLoads(const mjData* d) {
  loads_.clear();
  for (const Touch& touch : touches_) {
    if (touch.impact == 0 && d->efc_force[touch.contact->efc_address] > 0) {
      loads_.add(d, *touch.contact);
    }
  }
  loads_.sort();
}

// Expects the unconstrained accelerations in rows_.
RigidContacts::Touch RigidContacts::plan(const mjModel* m, const mjData* d, const mjContact& contact,
                                         double restitution) const {
  double step = m->opt.timestep;
  double excess = -contact.dist - std::min(slops_[contact.geom[0]], slops_[contact.geom[1]]);
  double closing = -d->efc_vel[contact.efc_address];
  Touch touch{&contact, kRecovery * excess / step, weightedSlip(d, contact, rows_.data(), 0), 0, 0, {}};
  if (closing > options_.bounceSpeed) {
    // A velocity belongs to the middle of its step: take it to the moment of impact, and from there to this step's.
    double pull = std::max(0.0, -rows_[contact.efc_address]);
    touch.impact = closing;
    touch.lateness = std::clamp(excess / closing, 0.0, std::min(step, lastStep_));
    double arrival = closing + pull * (lastStep_ / 2 - touch.lateness);
    touch.target = std::max(0.0, restitution * arrival - pull * (touch.lateness + step / 2));
    double grip = kSidewaysMobility * contact.friction[0] * contact.friction[0];
    touch.slip = std::max(0.0, touch.slip - grip * (closing + touch.target));
  } else if (excess > 0) {
    touch.target = std::min(touch.target, kFastestPush * std::sqrt(2 * options_.acceleration * excess));
  }
  return touch;
}

void RigidContacts::aimLimits(const mjModel* m, mjData* d) const {
  double step = m->opt.timestep;
  int first = d->ne + d->nf;
  for (int row = first; row < first + d->nl; row++) {
    double room = d->efc_pos[row];
    double target = -(room > 0 ? room : kRecovery * room) / step;
    d->efc_aref[row] = (target - d->efc_vel[row]) / step;
  }
}

// The solver's convex cone parts two surfaces at their weighted slip speed, so a sliding box would hop. Lowering the
// target by that speed gives Coulomb's law back (De Saxce's correction). The solver also lets each row yield in
// proportion to its force, so that a bed would sink into itself and creep. Aiming past the target takes that back.
void RigidContacts::aimContacts(const mjModel* m, mjData* d) const {
  double step = m->opt.timestep;
  for (const Touch& touch : touches_) {
    int first = touch.contact->efc_address;
    mju_scl(d->efc_aref + first, d->efc_vel + first, -1 / step, touch.contact->dim);
    d->efc_aref[first] += (touch.target - touch.slip) / step;
    for (int i = 0; i < touch.contact->dim; i++) {
      d->efc_aref[first + i] += kHeldLoad * d->efc_R[first + i] * touch.load[i];
    }
  }
}

// Takes the slips from the solution, and says whether any was far from what the solver was told to expect.
bool RigidContacts::reviseSlip(const mjModel* m, const mjData* d) {
  mj_mulJacVec(m, d, rows_.data(), d->qacc);
  bool far = false;
  for (Touch& touch : touches_) {
    double slip = weightedSlip(d, *touch.contact, rows_.data(), m->opt.timestep);
    far |= d->efc_force[touch.contact->efc_address] > 0 &&
           std::abs(slip - touch.slip) > kSlipTolerance * std::max(options_.bounceSpeed, touch.impact);
    touch.slip = slip;
  }
  return far;
}

// An impact is found only once the bodies overlap. This moves each island of touching bodies to where it would be
// had its velocities changed on time, which removes the overlap and adds no speed.
void RigidContacts::backdateImpacts(const mjModel* m, mjData* d) {
  std::vector<double> lateness(d->nisland), weights(d->nisland);
  for (const Touch& touch : touches_) {
    int row = touch.contact->efc_address;
    if (touch.impact > 0 && d->nisland > 0) {
      double weight = touch.impact * d->efc_force[row];
      lateness[d->efc_island[row]] += weight * touch.lateness;
      weights[d->efc_island[row]] += weight;
    }
  }
  if (std::none_of(weights.begin(), weights.end(), [](double weight) { return weight > 0; })) {
    return;
  }
  shift_.assign(m->nv, 0);
  for (int dof = 0; dof < m->nv; dof++) {
    int island = d->dof_island[dof];
    if (island >= 0 && weights[island] > 0) {
      shift_[dof] = lateness[island] / weights[island] * d->qacc[dof];
    }
  }
  mj_integratePos(m, d->qpos, shift_.data(), m->opt.timestep);
}

}  // namespace scree
