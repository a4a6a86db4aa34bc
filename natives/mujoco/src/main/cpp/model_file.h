#pragma once

#include <mujoco/mujoco.h>

#include <map>
#include <memory>
#include <set>
#include <string>

#include "world.h"

namespace scree {

using SpecPtr = std::unique_ptr<mjSpec, decltype(&mj_deleteSpec)>;

// A user's MJCF file, parsed by MuJoCo, in which every body, joint and geom has a name. MujocoFile.java documents it.
class ModelFile {
 public:
  explicit ModelFile(const char* path);

  void describe(const char* answer);

  void keep(const char* geom) { kept_.insert(geom); }
  void attach(const char* mjcf, const char* prefix);
  void pair(const char* geom, const char* added, double friction);
  ModelPtr compile();

 private:
  void muteOthers();

  SpecPtr spec_;
  SpecPtr added_;
  std::map<std::string, mjsGeom*> geoms_;
  std::set<std::string> kept_;
};

}  // namespace scree
