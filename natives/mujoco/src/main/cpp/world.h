#pragma once

#include <mujoco/mujoco.h>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "rigid_contacts.h"
#include "sand_ground.h"
#include "step_planner.h"
#include "surfaces.h"

namespace scree {

using ModelPtr = std::unique_ptr<mjModel, decltype(&mj_deleteModel)>;

// In the order of MujocoWorld.Health.
enum class Health { kSound, kBlownUp, kOutOfRoom };

// A model and its state. It steps through MuJoCo's own stages, and edits the contacts between them.
class World {
 public:
  explicit World(ModelPtr model);

  mjModel* model() { return model_.get(); }
  long long stepCount() const { return stepCount_; }
  double shortestStep() const { return shortestStep_; }

  void useStockStep();
  void useOwnStep(std::set<int> freeJoints, const double* gravity, bool contacts);
  int startAt(int body, const double* pose);
  void startJointAt(int joint, double position);
  void makeKinematic(int body);
  void setVelocity(int body, const double* velocity);
  Health advance(double seconds, int fewestSteps);
  void readStates(double* states);

  void push(int body, const double* load);
  void aim(int joint, double position, double velocity);
  void limitSpeed(int joint, double most);
  void place(int body, const double* pose);
  void readJoint(int joint, double* state);
  void readContactLoads(double* forces);

  Surfaces surfaces;
  std::optional<RigidContacts> rigidContacts;
  std::optional<SandGround> sand;
  std::optional<StepPlanner> stepPlanner;
  std::optional<int> mostNewtonRows;

 private:
  using Velocity = std::array<mjtNum, 6>;  // linear, then angular

  void updateMotion();
  void applyRequestedVelocities();
  void holdKinematicVelocities();
  void holdSpeedLimits();
  double stepsNeeded(double seconds);
  void run(double seconds, int steps, double mostSteps);
  template <class Step> void onSand(Step step);
  void step(double seconds);
  void finishStep();
  void findConstraints();
  Health health() const;

  ModelPtr model_;
  std::unique_ptr<mjData, decltype(&mj_deleteData)> data_;
  std::map<int, Velocity> requested_;  // by body, in world axes
  std::map<int, Velocity> kinematic_;  // by body, in the axes of its free joint
  std::map<int, double> speedLimits_;  // by joint
  bool stock_ = false;
  bool motionIsCurrent_ = false;
  long long stepCount_ = 0;
  double shortestStep_;
};

}  // namespace scree
