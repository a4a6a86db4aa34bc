#pragma once

#include <mujoco/mujoco.h>

#include <unordered_map>
#include <vector>

namespace scree {

// What a contact between two materials uses.
struct MaterialPair {
  double staticFriction;
  double dynamicFriction;
  double restitution;
  double rollingResistance;
};

// Edits fresh contacts by what their geoms are made of, in place of MuJoCo's rule that the larger friction wins.
class Surfaces {
 public:
  void setMaterials(std::vector<int> geomMaterials, const double* pairs, int materialCount, double stickSpeed);
  void addFacet(int geom, const double* values);

  // Call between collision detection and the making of constraints.
  void apply(const mjModel* m, mjData* d) const;
  double restitution(const mjContact& contact) const;

 private:
  // One triangle of a mesh, in its body's frame.
  struct Facet {
    struct Edge {
      mjtNum outward[3];
      mjtNum lean;  // the sine of the angle by which a true contact normal can lean over this edge
    };
    mjtNum normal[3];
    Edge edges[3];
  };

  const MaterialPair& pairOf(const mjContact& contact) const;
  void setFriction(const mjModel* m, const mjData* d, mjContact& contact) const;
  bool catchesOnSeam(const mjModel* m, const mjData* d, const mjContact& contact, int side) const;

  std::vector<int> geomMaterials_;
  std::vector<MaterialPair> pairs_;
  int materialCount_ = 0;
  double stickSpeed_ = 0;
  std::unordered_map<int, Facet> facets_;
};

}  // namespace scree
