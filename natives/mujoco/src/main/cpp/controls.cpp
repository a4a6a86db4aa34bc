// The part of World through which a caller steers and measures.
#include <algorithm>
#include <stdexcept>

#include "world.h"

namespace scree {
namespace {

bool drives(const mjModel* m, int actuator, int joint) {
  return m->actuator_trntype[actuator] <= mjTRN_JOINTINPARENT && m->actuator_trnid[2 * actuator] == joint;
}

}  // namespace

void World::push(int body, const double* load) { mju_addTo(data_->xfrc_applied + 6 * body, load, 6); }

// Gives each servo on a joint the control at which it exerts nothing in that state.
void World::aim(int joint, double position, double velocity) {
  const mjModel* m = model();
  for (int i = 0; i < m->nactuator; i++) {
    const mjtNum* bias = m->actuator_biasprm + mjNBIAS * i;
    mjtNum gain = m->actuator_gainprm[mjNGAIN * i], gear = m->actuator_gear[6 * m->actuator_outadr[i]];
    if (drives(m, i, joint) && m->actuator_biastype[i] == mjBIAS_AFFINE && m->actuator_gaintype[i] == mjGAIN_FIXED &&
        m->actuator_dyntype[i] != mjDYN_INTEGRATOR && gain != 0) {
      data_->ctrl[m->actuator_ctrladr[i]] = -(bias[0] + gear * (bias[1] * position + bias[2] * velocity)) / gain;
    }
  }
}

void World::limitSpeed(int joint, double most) { speedLimits_[joint] = most; }

// Takes back the travel that the step made beyond a limit, as well as the speed.
void World::holdSpeedLimits() {
  for (const auto& [joint, most] : speedLimits_) {
    mjtNum& speed = data_->qvel[model_->jnt_dofadr[joint]];
    mjtNum held = std::clamp(speed, -most, most);
    data_->qpos[model_->jnt_qposadr[joint]] += (held - speed) * model_->opt.timestep;
    speed = held;
  }
}

// A free joint holds its spin in the body's own axes, so that turns back as the body turns.
void World::place(int body, const double* pose) {
  if (model_->body_dofnum[body] != 6) {
    throw std::invalid_argument("only a body with a free joint can be placed");
  }
  mjtNum* position = data_->qpos + model_->jnt_qposadr[model_->body_jntadr[body]];
  mjtNum* spin = data_->qvel + model_->body_dofadr[body] + 3;
  mjtNum inWorld[3], back[4];
  mju_rotVecQuat(inWorld, spin, position + 3);
  mju_copy(position, pose, 7);
  mju_negQuat(back, position + 3);
  mju_rotVecQuat(spin, inWorld, back);
  if (auto held = kinematic_.find(body); held != kinematic_.end()) {
    mju_copy3(held->second.data() + 3, spin);
  }
  motionIsCurrent_ = false;
}

void World::readJoint(int joint, double* state) {
  if (!requested_.empty()) {
    updateMotion();
  }
  state[0] = data_->qpos[model_->jnt_qposadr[joint]];
  state[1] = data_->qvel[model_->jnt_dofadr[joint]];
  const mjModel* m = model();
  state[2] = 0;
  for (int i = 0; i < m->nactuator; i++) {
    int output = m->actuator_outadr[i];
    state[2] += drives(m, i, joint) ? data_->actuator_force[output] * m->actuator_gear[6 * output] : 0;
  }
  if (m->jnt_actfrclimited[joint]) {
    state[2] = std::clamp(state[2], m->jnt_actfrcrange[2 * joint], m->jnt_actfrcrange[2 * joint + 1]);
  }
}

void World::readContactLoads(double* forces) {
  const mjData* d = data_.get();
  std::fill_n(forces, 3 * model_->nbody, 0);
  for (int i = 0; i < d->ncon; i++) {
    const mjContact& contact = d->contact[i];
    mjtNum local[6], onSecond[3];
    mj_contactForce(model(), d, i, local);
    mju_mulMatTVec3(onSecond, contact.frame, local);
    for (int side = 0; side < 2; side++) {
      if (contact.geom[side] >= 0) {
        mju_addToScl3(forces + 3 * model_->geom_bodyid[contact.geom[side]], onSecond, side == 0 ? -1 : 1);
      }
    }
  }
}

}  // namespace scree
