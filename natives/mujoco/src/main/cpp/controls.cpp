// The part of World through which a caller steers and measures.
#include <algorithm>
#include <stdexcept>

#include "world.h"

namespace scree {

void World::push(int body, const double* load) { mju_addTo(data_->xfrc_applied + 6 * body, load, 6); }

void World::control(int actuator, double value) { data_->ctrl[actuator] = value; }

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

void World::readJoint(int joint, int actuator, double* state) {
  if (!requested_.empty()) {
    updateMotion();
  }
  state[0] = data_->qpos[model_->jnt_qposadr[joint]];
  state[1] = data_->qvel[model_->jnt_dofadr[joint]];
  state[2] = actuator < 0 ? 0 : data_->actuator_force[actuator];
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
