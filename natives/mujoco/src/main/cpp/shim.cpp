#include "shim.h"

#include <memory>
#include <stdexcept>
#include <string>

#include "model_file.h"
#include "world.h"

namespace scree {
namespace {

// MuJoCo's own handler prints, writes a log file and exits. Warnings that matter are read from mjData's counters.
void throwOnError(const mjLogMessage* message) {
  if (message->level == mjLOG_ERROR) {
    throw std::runtime_error(message->subject);
  }
}

// The parser sorts all names each time that it meets one, which takes minutes for the triangles of a terrain.
void nameMeshes(mjSpec* spec) {
  int index = 0;
  for (mjsElement* mesh = mjs_firstElement(spec, mjOBJ_MESH); mesh; mesh = mjs_nextElement(spec, mesh), index++) {
    if (!*mjs_getString(mjs_getName(mesh))) {
      mjs_setString(mjs_getName(mesh), ("mesh" + std::to_string(index)).c_str());
    }
  }
}

ModelPtr compile(const char* mjcf) {
  char error[1024] = "";
  SpecPtr spec(mj_parseXMLString(mjcf, nullptr, error, sizeof error), mj_deleteSpec);
  if (!spec) {
    throw std::runtime_error(error);
  }
  nameMeshes(spec.get());
  ModelPtr model(mj_compile(spec.get(), nullptr), mj_deleteModel);
  if (!model) {
    throw std::runtime_error(mjs_getError(spec.get()));
  }
  return model;
}

void requireIndex(int index, mjtSize count) {
  if (index < 0 || index >= count) {
    throw std::out_of_range("the model has no such element");
  }
}

}  // namespace

int version() {
  mju_setLogHandler(throwOnError);
  if (mj_version() != mjVERSION_HEADER) {
    throw std::runtime_error("the MuJoCo library is not the version that the binding was compiled for");
  }
  return mj_version();
}

bool hasPlugins() { return mjp_getPlugin("mujoco.pid", nullptr) != nullptr; }

World* open(const char* mjcf) { return new World(compile(mjcf)); }

void close(World* world) { delete world; }

void setMaterials(World* world, const int* geomMaterials, int geomCount, const double* pairs, int materialCount,
                  double stickSpeed) {
  if (geomCount != world->model()->ngeom) {
    throw std::invalid_argument("each geom needs one material");
  }
  world->surfaces.setMaterials({geomMaterials, geomMaterials + geomCount}, pairs, materialCount, stickSpeed);
}

void addFacet(World* world, int geom, const double* facet) {
  requireIndex(geom, world->model()->ngeom);
  world->surfaces.addFacet(geom, facet);
}

void useRigidContacts(World* world, double slop, double bounceSpeed, double acceleration, double softest) {
  world->rigidContacts.emplace(world->model(), RigidContacts::Options{slop, bounceSpeed, acceleration, softest});
}

void adaptSteps(World* world, double travel, double thinnest, double thickest) {
  world->stepPlanner.emplace(world->model(), travel, thinnest, thickest);
}

void useStockStep(World* world) { world->useStockStep(); }

void limitNewton(World* world, int rows) { world->mostNewtonRows = rows; }

void makeKinematic(World* world, int body) {
  requireIndex(body, world->model()->nbody);
  world->makeKinematic(body);
}

void setVelocity(World* world, int body, const double* velocity) {
  requireIndex(body, world->model()->nbody);
  world->setVelocity(body, velocity);
}

void push(World* world, int body, const double* load) {
  requireIndex(body, world->model()->nbody);
  world->push(body, load);
}

void aim(World* world, int joint, double position, double velocity) {
  requireIndex(joint, world->model()->njnt);
  world->aim(joint, position, velocity);
}

void limitSpeed(World* world, int joint, double most) {
  requireIndex(joint, world->model()->njnt);
  world->limitSpeed(joint, most);
}

void place(World* world, int body, const double* pose) {
  requireIndex(body, world->model()->nbody);
  world->place(body, pose);
}

void readJoint(World* world, int joint, double* state) {
  requireIndex(joint, world->model()->njnt);
  world->readJoint(joint, state);
}

void readContactLoads(World* world, double* forces) { world->readContactLoads(forces); }

void laySand(World* world, double stiffness, double friction, double density, double surface, double leastYield) {
  world->sand.emplace(world->model(), terrain::Soil{stiffness, friction, density}, surface, leastYield);
}

void readSand(World* world, double* reactions) {
  if (world->sand) world->sand->read(reactions);
}

ModelFile* openFile(const char* path) { return new ModelFile(path); }

void closeFile(ModelFile* file) { delete file; }

void describe(ModelFile* file, const char* answer) { file->describe(answer); }

void keep(ModelFile* file, const char* geom) { file->keep(geom); }

void attach(ModelFile* file, const char* mjcf, const char* prefix) { file->attach(mjcf, prefix); }

void pair(ModelFile* file, const char* geom, const char* added, double friction) { file->pair(geom, added, friction); }

World* compileFile(ModelFile* file) { return new World(file->compile()); }

int idOf(World* world, bool ofBody, const char* name) {
  return mj_name2id(world->model(), ofBody ? mjOBJ_BODY : mjOBJ_JOINT, name);
}

int startAt(World* world, int body, const double* pose) {
  requireIndex(body, world->model()->nbody);
  return world->startAt(body, pose);
}

void startJointAt(World* world, int joint, double position) {
  requireIndex(joint, world->model()->njnt);
  world->startJointAt(joint, position);
}

void useOwnStep(World* world, const int* freeJoints, int count, const double* gravity, bool contacts) {
  world->useOwnStep({freeJoints, freeJoints + count}, gravity, contacts);
}

int advance(World* world, double seconds, int fewestSteps) {
  return static_cast<int>(world->advance(seconds, fewestSteps));
}

long long stepCount(World* world) { return world->stepCount(); }

double shortestStep(World* world) { return world->shortestStep(); }

int bodyCount(World* world) { return static_cast<int>(world->model()->nbody); }

void readStates(World* world, double* states) { world->readStates(states); }

void readBody(World* world, int body, double* values) {
  const mjModel* m = world->model();
  requireIndex(body, m->nbody);
  values[0] = m->body_mass[body];
  mju_copy3(values + 1, m->body_inertia + 3 * body);
  values[4] = m->body_geomadr[body];
  values[5] = m->body_geomnum[body];
}

int readHull(World* world, int geom, double* points, int capacity) {
  const mjModel* m = world->model();
  requireIndex(geom, m->ngeom);
  int mesh = m->geom_dataid[geom];
  if (m->geom_type[geom] != mjGEOM_MESH || m->mesh_graphadr[mesh] < 0) {
    return 0;
  }
  // A graph starts with its vertex and face counts, then each vertex's first edge, then its index in the mesh.
  const int* graph = m->mesh_graph + m->mesh_graphadr[mesh];
  int count = graph[0];
  for (int i = 0; i < count && i < capacity; i++) {
    mjtNum vertex[3];
    mju_f2n(vertex, m->mesh_vert + 3 * (m->mesh_vertadr[mesh] + graph[2 + count + i]), 3);
    mju_trnVecPose(points + 3 * i, m->geom_pos + 3 * geom, m->geom_quat + 4 * geom, vertex);
  }
  return count;
}

}  // namespace scree
