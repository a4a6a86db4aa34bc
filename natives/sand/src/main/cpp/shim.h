// What Java calls. The class Shim documents each function and the layout of its arrays.
#pragma once

#include <stdint.h>

namespace scree {

struct Bed;

Bed* openBed(int threads, bool wide, const char* driver, const char* ptx);
void closeBed(Bed* bed);
int describe(Bed* bed, char* name, int capacity);
void setSpace(Bed* bed, const double* origin, const double* periods, const double* gravity, double stepSeconds);
void setLaw(Bed* bed, bool power, bool rolls, double rupture, int kinds, const float* pairings);
void setSurfaces(Bed* bed, int count, const double* surfaces, const float* triangles);

void writeGrains(Bed* bed, int count, const double* state, const int* ids, const double* anchors);
void readGrains(Bed* bed, double* state, int* ids);
void readAnchors(Bed* bed, double* anchors);
void writeContacts(Bed* bed, int count, const int* ends, const double* springs, int parts);
int readContacts(Bed* bed, int* ends, double* springs, int parts);
void writeDrags(Bed* bed, const double* drags);
void readDrags(Bed* bed, double* drags);

void census(Bed* bed, bool anchor, double* figures);
int64_t relist(Bed* bed, double skin, const double* stances);
bool begin(Bed* bed, double seconds, int64_t sweeps);
bool sweep(Bed* bed, double seconds, int64_t sweeps, bool continuing, const double* stances, double* wrenches);

}  // namespace scree
