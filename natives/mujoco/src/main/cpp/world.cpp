#include "world.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>
#include <vector>

#include "hull_normals.h"
#include "plane_contacts.h"

namespace scree {
namespace {

// Bounds the cost of a frame in which something has been thrown absurdly fast.
constexpr double kMostSteps = 256;
// How many times its planned travel a geom may cover before the step is run again.
constexpr double kMostOverrun = 1.5;
// In the model's mean inertias.
constexpr double kHoldingArmature = 1e10;

// A joint that a tendon or an equality ties to a free one must be free too, or it would hold that.
void freeCoupled(const mjModel* m, std::set<int>& freeJoints) {
  std::vector<std::vector<int>> ties;
  for (int i = 0; i < m->ntendon; i++) {
    if (const int* joints = m->wrap_objid + m->tendon_adr[i]; m->wrap_type[m->tendon_adr[i]] == mjWRAP_JOINT) {
      ties.emplace_back(joints, joints + m->tendon_num[i]);
    }
  }
  for (int i = 0; i < m->neq; i++) {
    if (m->eq_type[i] == mjEQ_JOINT && m->eq_obj2id[i] >= 0) {
      ties.push_back({m->eq_obj1id[i], m->eq_obj2id[i]});
    }
  }
  for (size_t before = 0; before != freeJoints.size();) {
    before = freeJoints.size();
    for (const auto& tie : ties) {
      if (std::any_of(tie.begin(), tie.end(), [&](int joint) { return freeJoints.count(joint); })) {
        freeJoints.insert(tie.begin(), tie.end());
      }
    }
  }
}

}  // namespace

World::World(ModelPtr model)
    : model_(std::move(model)), data_(mj_makeData(model_.get()), mj_deleteData), shortestStep_(model_->opt.timestep) {
  if (!data_) {
    throw std::runtime_error("there is no memory for the simulation's state");
  }
  // MuJoCo would restart a run that blows up, and it would end finite and at rest.
  model_->opt.disableflags |= mjDSBL_AUTORESET;
}

void World::useStockStep() {
  stock_ = true;
  if (model_->nkey > 0) {
    mj_resetDataKeyframe(model(), data_.get(), 0);
  }
}

// A joint is held by an armature that nothing can move, which leaves all that refers to it as it is.
void World::useOwnStep(std::set<int> freeJoints, const double* gravity, bool contacts) {
  freeCoupled(model(), freeJoints);
  stock_ = true;
  mju_copy3(model_->opt.gravity, gravity);
  model_->opt.disableflags |= contacts ? 0 : mjDSBL_CONTACT;
  for (int dof = 0; dof < model_->nv; dof++) {
    if (!freeJoints.count(model_->dof_jntid[dof])) {
      model_->dof_armature[dof] = model_->dof_M0[dof] = kHoldingArmature * model_->stat.meaninertia;
    }
  }
}

// Moves the free joint that a body is welded to, and returns it; -1 if it has none.
int World::startAt(int body, const double* pose) {
  int holder = model_->body_weldid[body], joint = model_->body_jntadr[holder];
  if (joint < 0 || model_->jnt_type[joint] != mjJNT_FREE) {
    return -1;
  }
  mjtNum* position = data_->qpos + model_->jnt_qposadr[joint];
  mju_copy(position, pose, 7);
  for (; body != holder; body = model_->body_parentid[body]) {
    mjtNum up[7], here[7];
    mju_copy(here, position, 7);
    mju_negPose(up, up + 3, model_->body_pos + 3 * body, model_->body_quat + 4 * body);
    mju_mulPose(position, position + 3, here, here + 3, up, up + 3);
  }
  return joint;
}

// A position that differs from the file's only by rounding or by whole turns is the file's.
void World::startJointAt(int joint, double position) {
  mjtNum& own = data_->qpos[model_->jnt_qposadr[joint]];
  double apart = model_->jnt_type[joint] == mjJNT_HINGE ? std::remainder(position - own, 2 * mjPI) : position - own;
  if (std::abs(apart) > 1e-9) {
    own = position;
  }
}

void World::makeKinematic(int body) {
  if (model_->body_dofnum[body] != 6) {
    throw std::invalid_argument("a kinematic body needs a free joint");
  }
  kinematic_[body] = {};
}

void World::setVelocity(int body, const double* velocity) { std::copy_n(velocity, 6, requested_[body].begin()); }

// Brings the bodies' poses and velocities up to date with the joints'.
void World::updateMotion() {
  if (!motionIsCurrent_) {
    mj_fwdKinematics(model(), data_.get());
    mj_comVel(model(), data_.get());
    motionIsCurrent_ = true;
  }
  if (!requested_.empty()) {
    applyRequestedVelocities();
  }
}

// Gives each body the impulse that would change it alone, all at once. Velocities that the joints allow are met
// exactly, and any others as nearly as the joints allow.
void World::applyRequestedVelocities() {
  const mjModel* m = model();
  mjData* d = data_.get();
  std::vector<mjtNum> impulse(m->nv), change(m->nv);
  for (const auto& [body, wanted] : requested_) {
    mjtNum now[6], linear[3], angular[3], local[3];
    const mjtNum* axes = d->ximat + 9 * body;
    mj_objectVelocity(m, d, mjOBJ_BODY, body, now, 0);
    mju_sub3(linear, wanted.data(), now + 3);
    mju_scl3(linear, linear, m->body_mass[body]);
    mju_sub3(angular, wanted.data() + 3, now);
    mju_mulMatTVec3(local, axes, angular);
    for (int axis = 0; axis < 3; axis++) {
      local[axis] *= m->body_inertia[3 * body + axis];
    }
    mju_mulMatVec3(angular, axes, local);
    mj_applyFT(m, d, linear, angular, d->xipos + 3 * body, body, impulse.data());
    if (auto held = kinematic_.find(body); held != kinematic_.end()) {
      mju_copy3(held->second.data(), wanted.data());
      mju_mulMatTVec3(held->second.data() + 3, d->xmat + 9 * body, wanted.data() + 3);
    }
  }
  requested_.clear();
  mj_makeM(m, d);
  mj_factorM(m, d);
  mj_solveM(m, d, change.data(), impulse.data(), 1);
  mju_addTo(d->qvel, change.data(), m->nv);
  holdKinematicVelocities();
  mj_comVel(m, d);
}

void World::holdKinematicVelocities() {
  for (const auto& [body, velocity] : kinematic_) {
    mju_copy(data_->qvel + model_->body_dofadr[body], velocity.data(), 6);
  }
}

template <class Step> void World::onSand(Step step) {
  if (!sand) return step();
  updateMotion();
  sand->press(model(), data_.get(), step);
}

Health World::advance(double seconds, int fewestSteps) {
  if (stock_) {
    if (!requested_.empty()) {
      updateMotion();
    }
    for (int i = 0; i < fewestSteps && health() == Health::kSound; i++) {
      onSand([&] { mj_step(model(), data_.get()); });
      finishStep();
    }
  } else {
    int steps = std::max(fewestSteps, static_cast<int>(std::ceil(std::min(kMostSteps, stepsNeeded(seconds)))));
    run(seconds, steps, kMostSteps);
  }
  std::fill_n(data_->xfrc_applied, 6 * model_->nbody, 0);
  return health();
}

double World::stepsNeeded(double seconds) {
  updateMotion();
  return stepPlanner ? stepPlanner->stepsFor(model(), data_.get(), seconds) : 1;
}

// A heavy body can fling a light one far faster than anything moved when the steps were chosen. Such a step is taken
// back and run again in parts, before the light body lands deep inside another.
void World::run(double seconds, int steps, double mostSteps) {
  mjData* d = data_.get();
  double length = seconds / steps, mostParts = std::floor(mostSteps / steps);
  shortestStep_ = std::min(shortestStep_, length);
  for (int i = 0; i < steps && health() == Health::kSound; i++) {
    std::vector<mjtNum> positions(d->qpos, d->qpos + model_->nq), velocities(d->qvel, d->qvel + model_->nv);
    model_->opt.timestep = length;
    onSand([&] { step(length); });
    double parts = health() == Health::kSound ? std::min(mostParts, stepsNeeded(length)) : 1;
    if (parts > kMostOverrun) {
      std::copy(positions.begin(), positions.end(), d->qpos);
      std::copy(velocities.begin(), velocities.end(), d->qvel);
      motionIsCurrent_ = false;
      run(length, static_cast<int>(std::ceil(parts)), mostParts);
    }
  }
}

// The stages of mj_step that rigid bodies without sensors need, in its order.
void World::step(double seconds) {
  mjModel* m = model();
  mjData* d = data_.get();
  m->opt.timestep = seconds;
  if (m->nflex > 0) {
    // Only the whole step integrates elasticity implicitly.
    mj_step(m, d);
    finishStep();
    return;
  }
  updateMotion();
  mj_makeM(m, d);
  mj_factorM(m, d);
  findConstraints();
  if (health() != Health::kSound) {
    return;
  }
  mj_transmission(m, d);
  mj_fwdVelocity(m, d);
  mj_fwdActuation(m, d);
  mj_fwdAcceleration(m, d);
  if (rigidContacts) {
    rigidContacts->solve(m, d, surfaces);
  } else {
    mj_fwdConstraint(m, d);
  }
  mj_checkAcc(m, d);
  if (m->opt.integrator == mjINT_EULER) {
    mj_Euler(m, d);
  } else {
    mj_implicit(m, d);
  }
  if (rigidContacts) {
    rigidContacts->backdateImpacts(m, d);
  }
  finishStep();
}

void World::finishStep() {
  holdSpeedLimits();
  holdKinematicVelocities();
  mj_checkPos(model(), data_.get());
  mj_checkVel(model(), data_.get());
  motionIsCurrent_ = false;
  stepCount_++;
}

void World::findConstraints() {
  mjModel* m = model();
  mjData* d = data_.get();
  mj_collision(m, d);
  if (rigidContacts) {
    orientHullNormals(m, d);
    completePlaneContacts(m, d);
    rigidContacts->placeOnSurfaces(d);
  }
  surfaces.apply(m, d);
  mj_makeConstraint(m, d);
  if (health() != Health::kSound) {
    return;
  }
  if (rigidContacts) {
    rigidContacts->stiffen(m, d);
  }
  mj_island(m, d);
  if (mostNewtonRows) {
    bool crowded = std::any_of(d->island_nefc, d->island_nefc + d->nisland,
                               [this](int rows) { return rows > *mostNewtonRows; });
    m->opt.solver = crowded ? mjSOL_CG : mjSOL_NEWTON;
  }
  mj_projectConstraint(m, d);
}

Health World::health() const {
  auto warned = [this](mjtWarning warning) { return data_->warning[warning].number > 0; };
  if (warned(mjWARN_CONTACTFULL) || warned(mjWARN_CNSTRFULL)) {
    return Health::kOutOfRoom;
  }
  if (warned(mjWARN_BADQPOS) || warned(mjWARN_BADQVEL) || warned(mjWARN_BADQACC) || warned(mjWARN_INERTIA)) {
    return Health::kBlownUp;
  }
  return Health::kSound;
}

void World::readStates(double* states) {
  updateMotion();
  const mjData* d = data_.get();
  for (int body = 0; body < model_->nbody; body++, states += 13) {
    mjtNum velocity[6];
    mj_objectVelocity(model(), d, mjOBJ_BODY, body, velocity, 0);
    mju_copy3(states, d->xipos + 3 * body);
    mju_copy4(states + 3, d->xquat + 4 * body);
    mju_copy3(states + 7, velocity + 3);
    mju_copy3(states + 10, velocity);
  }
}

}  // namespace scree
