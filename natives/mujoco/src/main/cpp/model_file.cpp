#include "model_file.h"

#include <mujoco/mjxmacro.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <set>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace scree {
namespace {

// Added geoms meet each other by a bit that no model uses, and the model's own by explicit pairs.
constexpr int kAddedBit = 1 << 30;

std::vector<mjsElement*> all(mjSpec* spec, mjtObj type) {
  std::vector<mjsElement*> found;
  for (mjsElement* each = mjs_firstElement(spec, type); each; each = mjs_nextElement(spec, each)) {
    found.push_back(each);
  }
  return found;
}

std::string nameOf(mjsElement* element) { return mjs_getString(mjs_getName(element)); }

// Bodies are counted through the file, and their parts within each body, as MjcfText.java counts them.
void nameAll(mjSpec* spec, mjtObj type, const std::string& word) {
  std::vector<mjsElement*> elements = all(spec, type);
  std::set<std::string> taken;
  for (mjsElement* element : elements) {
    taken.insert(nameOf(element));
  }
  std::map<std::string, int> counts;
  for (mjsElement* element : elements) {
    bool isBody = type == mjOBJ_BODY;
    std::string stem = isBody ? word : nameOf(mjs_getParent(element)->element) + "/" + word;
    std::string name = stem + std::to_string(counts[stem]++ + (isBody ? 0 : 1));
    if (nameOf(element).empty()) {
      while (!taken.insert(name).second) {
        name += "_";
      }
      mjs_setString(mjs_getName(element), name.c_str());
    }
  }
}

// Writes arrays as ModelArrays.java reads them: a name, the kind and size of a number, a count, and the numbers.
class ArrayWriter {
 public:
  explicit ArrayWriter(const char* path) : file_(path, std::ios::binary) {
    file_.exceptions(std::ios::failbit | std::ios::badbit);
  }

  template <typename T>
  void put(const char* name, const T* values, size_t count) {
    const int32_t head[] = {static_cast<int32_t>(std::strlen(name)), std::is_floating_point_v<T>, sizeof(T),
                            static_cast<int32_t>(count)};
    file_.write(reinterpret_cast<const char*>(head), sizeof head);
    file_.write(name, head[0]);
    file_.write(reinterpret_cast<const char*>(values), sizeof(T) * count);
  }

  void put(const char* name, double value) { put(name, &value, 1); }

 private:
  std::ofstream file_;
};

void writeModel(const mjModel* m, ArrayWriter& out) {
#undef MJ_M
#define MJ_M(n) m->n
#define X(type, name, rows, columns) out.put(#name, m->name, static_cast<size_t>(m->rows) * (columns));
  MJMODEL_POINTERS_BODY MJMODEL_POINTERS_JOINT MJMODEL_POINTERS_DOF MJMODEL_POINTERS_GEOM MJMODEL_POINTERS_SITE
  MJMODEL_POINTERS_HFIELD MJMODEL_POINTERS_MATERIAL MJMODEL_POINTERS_PAIR MJMODEL_POINTERS_EXCLUDE
  MJMODEL_POINTERS_EQUALITY MJMODEL_POINTERS_TENDON MJMODEL_POINTERS_ACTUATOR
  X(int, mesh_vertadr, nmesh, 1) X(int, mesh_vertnum, nmesh, 1) X(float, mesh_vert, nmeshvert, 3)
  X(int, mesh_faceadr, nmesh, 1) X(int, mesh_facenum, nmesh, 1) X(int, mesh_face, nmeshface, 3)
  X(int, mesh_graphadr, nmesh, 1) X(int, mesh_graph, nmeshgraph, 1)
  X(int, wrap_type, nwrap, 1) X(int, wrap_objid, nwrap, 1)
  X(mjtNum, qpos0, nq, 1) X(mjtNum, qpos_spring, nq, 1)
  X(char, names, nnames, 1) X(int, name_bodyadr, nbody, 1) X(int, name_jntadr, njnt, 1)
  X(int, name_geomadr, ngeom, 1) X(int, name_tendonadr, ntendon, 1) X(int, name_eqadr, neq, 1)
  X(int, name_actuatoradr, nactuator, 1)
#undef X
  out.put("gravity", m->opt.gravity, 3);
  out.put("timestep", m->opt.timestep);
  out.put("disableflags", m->opt.disableflags);
  out.put("disableactuator", m->opt.disableactuator);
  out.put("medium", m->opt.density + m->opt.viscosity);
  out.put("nflex", m->nflex);
  out.put("nplugin", m->nplugin);
  out.put("nkey", m->nkey);
}

// Puts harmless values in place of the stated masses and inertias, and returns those: a mass and a tensor for each body.
std::map<std::string, std::array<double, 7>> setMassesAside(mjSpec* spec) {
  std::map<std::string, std::array<double, 7>> stated;
  for (mjsElement* element : all(spec, mjOBJ_BODY)) {
    mjsBody* body = mjs_asBody(element);
    if (body->explicitinertial) {
      bool full = !std::isnan(body->fullinertia[0]);
      auto& values = stated[nameOf(element)] = {body->mass};
      std::copy_n(full ? body->fullinertia : body->inertia, full ? 6 : 3, values.begin() + 1);
      body->fullinertia[0] = NAN;
      body->mass = body->inertia[0] = body->inertia[1] = body->inertia[2] = 1;
    }
  }
  spec->compiler.boundmass = spec->compiler.boundinertia = 1e-12;
  return stated;
}

}  // namespace

ModelFile::ModelFile(const char* path) : spec_(nullptr, mj_deleteSpec), added_(nullptr, mj_deleteSpec) {
  char error[1024] = "";
  spec_.reset(mj_parseXML(path, nullptr, error, sizeof error));
  if (!spec_) {
    throw std::runtime_error(error);
  }
  nameAll(spec_.get(), mjOBJ_BODY, "body");
  nameAll(spec_.get(), mjOBJ_JOINT, "joint");
  nameAll(spec_.get(), mjOBJ_GEOM, "geom");
  for (mjsElement* geom : all(spec_.get(), mjOBJ_GEOM)) {
    geoms_[nameOf(geom)] = mjs_asGeom(geom);
  }
}

void ModelFile::describe(const char* answer) {
  std::set<std::string> weighed;
  for (mjsElement* body : all(spec_.get(), mjOBJ_BODY)) {
    if (mjs_asBody(body)->explicitinertial && spec_->compiler.inertiafromgeom != mjINERTIAFROMGEOM_TRUE) {
      weighed.insert(nameOf(body));
    }
  }
  SpecPtr spare(mj_copySpec(spec_.get()), mj_deleteSpec);
  ModelPtr model(mj_compile(spec_.get(), nullptr), mj_deleteModel);
  std::string refusal = model ? "" : mjs_getError(spec_.get());
  std::map<std::string, std::array<double, 7>> stated;
  if (!model && spare) {
    stated = setMassesAside(spare.get());
    model.reset(mj_compile(spare.get(), nullptr));
  }
  if (!model) {
    throw std::runtime_error(refusal);
  }
  std::vector<char> explicitMasses(model->nbody);
  std::vector<double> setAside(7 * model->nbody, NAN);
  for (int body = 0; body < model->nbody; body++) {
    std::string name = model->names + model->name_bodyadr[body];
    explicitMasses[body] = weighed.count(name);
    if (explicitMasses[body] && stated.count(name)) {
      std::copy_n(stated[name].begin(), 7, setAside.begin() + 7 * body);
    }
  }
  ArrayWriter out(answer);
  writeModel(model.get(), out);
  out.put("body_explicit", explicitMasses.data(), explicitMasses.size());
  out.put("body_stated", setAside.data(), setAside.size());
  out.put("refusal", refusal.c_str(), refusal.size() + 1);
}

void ModelFile::attach(const char* mjcf, const char* prefix) {
  char error[1024] = "";
  added_.reset(mj_parseXMLString(mjcf, nullptr, error, sizeof error));
  if (!added_) {
    throw std::runtime_error(error);
  }
  for (mjsElement* element : all(added_.get(), mjOBJ_GEOM)) {
    mjsGeom* geom = mjs_asGeom(element);
    geom->contype = geom->contype ? kAddedBit : 0;
    geom->conaffinity = kAddedBit;
  }
  mjsFrame* frame = mjs_addFrame(mjs_findBody(spec_.get(), "world"), nullptr);
  if (!mjs_attach(frame->element, added_->element, prefix, "")) {
    throw std::runtime_error(mjs_getError(spec_.get()));
  }
}

void ModelFile::pair(const char* geom, const char* added, double friction) {
  const mjsGeom* own = geoms_.at(geom);
  mjsPair* pair = mjs_addPair(spec_.get(), nullptr);
  mjs_setString(pair->geomname1, geom);
  mjs_setString(pair->geomname2, added);
  pair->condim = std::max(3, own->condim);
  std::copy_n(own->solref, mjNREF, pair->solref);
  std::copy_n(own->solimp, mjNIMP, pair->solimp);
  pair->margin = own->margin;
  pair->gap = own->gap;
  const double frictions[] = {friction, friction, own->friction[1], own->friction[2], own->friction[2]};
  std::copy_n(frictions, 5, pair->friction);
}

void ModelFile::muteOthers() {
  auto isMuted = [this](const std::string& geom) { return geoms_.count(geom) && !kept_.count(geom); };
  for (mjsElement* element : all(spec_.get(), mjOBJ_PAIR)) {
    mjsPair* pair = mjs_asPair(element);
    if (isMuted(mjs_getString(pair->geomname1)) || isMuted(mjs_getString(pair->geomname2))) {
      mjs_delete(spec_.get(), element);
    }
  }
  for (auto& [name, geom] : geoms_) {
    if (isMuted(name)) {
      geom->contype = geom->conaffinity = 0;
    }
  }
}

ModelPtr ModelFile::compile() {
  muteOthers();
  ModelPtr model(mj_compile(spec_.get(), nullptr), mj_deleteModel);
  if (!model) {
    throw std::runtime_error(mjs_getError(spec_.get()));
  }
  return model;
}

}  // namespace scree
