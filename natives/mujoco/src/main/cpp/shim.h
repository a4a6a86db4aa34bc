// The functions that Shim.java declares. Only numbers and arrays cross the boundary; MujocoWorld.java documents them.
// An error inside MuJoCo arrives as a C++ exception, which JavaCPP turns into a RuntimeException.
#pragma once

namespace scree {

class ModelFile;
class World;

int version();
bool hasPlugins();
World* open(const char* mjcf);
void close(World* world);
void setMaterials(World* world, const int* geomMaterials, int geomCount, const double* pairs, int materialCount,
                  double stickSpeed);
void addFacet(World* world, int geom, const double* facet);
void useRigidContacts(World* world, double slop, double bounceSpeed, double acceleration, double softest);
void adaptSteps(World* world, double travel, double thinnest, double thickest);
void useStockStep(World* world);
void limitNewton(World* world, int rows);
void makeKinematic(World* world, int body);
void setVelocity(World* world, int body, const double* velocity);
void push(World* world, int body, const double* load);
void aim(World* world, int joint, double position, double velocity);
void limitSpeed(World* world, int joint, double most);
void place(World* world, int body, const double* pose);
void readJoint(World* world, int joint, double* state);
void readContactLoads(World* world, double* forces);
void laySand(World* world, double stiffness, double friction, double density, double surface, double leastYield);
void readSand(World* world, double* reactions);

ModelFile* openFile(const char* path);
void closeFile(ModelFile* file);
void describe(ModelFile* file, const char* answer);
void keep(ModelFile* file, const char* geom);
void attach(ModelFile* file, const char* mjcf, const char* prefix);
void pair(ModelFile* file, const char* geom, const char* added, double friction);
World* compileFile(ModelFile* file);
int idOf(World* world, bool ofBody, const char* name);
int startAt(World* world, int body, const double* pose);
void startJointAt(World* world, int joint, double position);
void useOwnStep(World* world, const int* freeJoints, int count, const double* gravity, bool contacts);

int advance(World* world, double seconds, int fewestSteps);
long long stepCount(World* world);
double shortestStep(World* world);
int bodyCount(World* world);
void readStates(World* world, double* states);
void readBody(World* world, int body, double* values);
int readHull(World* world, int geom, double* points, int capacity);

}  // namespace scree
