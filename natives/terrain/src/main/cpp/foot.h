// A body in granular ground. The plug-in and Scree's own MuJoCo both step it.
#pragma once

#include <cstring>

#include "facets.h"
#include "resistive_law.h"

namespace scree::terrain {

// What the ground does to a body: a force, a torque about its centre of mass, and the depth of its lowest point.
struct Reaction {
  Vector force, torque;
  double sinkage = 0;
};

class Foot {
 public:
  // Each geom has a number that tells whether it is in the ground, and then the states of its facets.
  struct Part {
    int geom, state;
    std::vector<Facet> facets;
  };

  // It has the geoms that can collide. However short the step, its springs yield only after `leastYield`.
  Foot(const mjModel* m, int body, double leastYield = 1e-4) : body_(body), leastYield_(leastYield) {
    for (int geom = m->body_geomadr[body]; geom < m->body_geomadr[body] + m->body_geomnum[body]; geom++) {
      if (collides(m, geom)) parts_.push_back({geom, 0, Tiling(m, geom).facets});
    }
    for (Part& part : parts_) {
      auto hidden = [&](const Facet& facet) { return isHidden(m, part.geom, facet.center); };
      part.facets.erase(std::remove_if(part.facets.begin(), part.facets.end(), hidden), part.facets.end());
      part.state = stateSize_;
      stateSize_ += 1 + kFacetNumbers * int(part.facets.size());
    }
  }

  // A bound for all of a model's feet. MuJoCo asks for it before it has compiled meshes, pairs and tuples.
  static int mostState(const mjModel* m) {
    int size = 0, paired = 0;
    for (int geom = 0; geom < m->ngeom; geom++) {
      if (m->body_weldid[m->geom_bodyid[geom]] == 0) continue;
      if (m->geom_contype[geom] || m->geom_conaffinity[geom]) {
        size += 1 + kFacetNumbers * Tiling::mostFacets(m->geom_type[geom]);
      } else if (paired++ < 2 * m->npair) {
        size += 1 + kFacetNumbers * Tiling::mostFacets(mjGEOM_MESH);
      }
    }
    return size;
  }

  int body() const { return body_; }
  int stateSize() const { return stateSize_; }
  const std::vector<Part>& parts() const { return parts_; }

  // Finds the reaction to one step from a state. `depthAt` takes a point, and `soilAt` a geom's centre. The surface is
  // taken to rise by no more than `steepness` for each unit along it.
  template <class Depth, class Soils>
  Reaction press(const mjModel* m, const mjData* d, const mjtNum* state, double steepness, Depth depthAt, Soils soilAt) {
    Reaction reaction;
    buried_.clear();
    for (const Part& part : parts_) {
      Vector center = Vector::at(d->geom_xpos + 3 * part.geom);
      double radius = m->geom_rbound[part.geom];
      if (!(depthAt(center) > -(1 + steepness) * radius)) continue;
      double sinkage = depthAt(lowest(m, d, part));
      if (sinkage > -2 * steepness * radius) bury(d, part, state, depthAt, soilAt(center));
      reaction.sinkage = std::max(reaction.sinkage, sinkage);
    }
    if (buried_.empty()) return reaction;

    mjtNum motion[6];
    mj_objectVelocity(m, d, mjOBJ_BODY, body_, motion, 0);
    const double seconds = m->opt.timestep;
    double capacity = 0, drag = 0, squares = 0;
    Vector middle;
    for (Buried& facet : buried_) {
      facet.way = seconds * (Vector::at(motion + 3) + cross(Vector::at(motion), facet.arm));
      facet.drag *= std::max(0.0, dot(facet.way, facet.normal));
      capacity += facet.capacity, drag += facet.drag;
      middle = middle + facet.capacity * facet.arm, squares += facet.capacity * dot(facet.arm, facet.arm);
    }
    // The forces are explicit, so they must not outpace the step, whether they shift the body or tilt it.
    double offset = dot(middle, middle) / (capacity * capacity), turning = m->body_invweight0[2 * body_ + 1];
    double lightness = std::max(m->body_invweight0[2 * body_] + turning * offset, turning * (squares / capacity - offset) * 2 / 3);
    double perYieldLength = 1 / std::max(leastYield_, kSoftening * seconds * seconds * capacity * lightness);
    double easing = 1 / (seconds * seconds * (1 + 2 * drag * lightness));
    pressing_.clear();
    for (size_t at = 0; at < buried_.size(); at++) {
      if (buried_[at].stretch(perYieldLength)) pressing_.push_back(at);
    }
    for (size_t at : pressing_) buried_[at].findLimits();
    for (size_t at : pressing_) {
      Buried& facet = buried_[at];
      Vector force = facet.yield() - easing * facet.drag * dot(facet.way, facet.normal) * facet.normal;
      reaction.force = reaction.force + force;
      reaction.torque = reaction.torque + cross(facet.arm, force);
    }
    return reaction;
  }

  // Writes the state that the last press led to.
  void advance(mjtNum* state) const {
    for (const Part& part : parts_) {
      if (state[part.state] != 0) std::fill_n(state + part.state, 1 + kFacetNumbers * part.facets.size(), 0);
    }
    for (const Buried& facet : buried_) {
      state[facet.partState] = 1;
      facet.state.strain.copyTo(state + facet.ownState), facet.state.heading.copyTo(state + facet.ownState + 3);
    }
  }

 private:
  static constexpr int kFacetNumbers = 6;
  static constexpr double kSoftening = 3;

  struct Buried : FacetStep {
    Vector arm;
    double drag;
    int partState, ownState;
  };

  static bool collides(const mjModel* m, int geom) {
    bool paired = std::count(m->pair_geom1, m->pair_geom1 + m->npair, geom) || std::count(m->pair_geom2, m->pair_geom2 + m->npair, geom);
    return m->geom_type[geom] >= mjGEOM_SPHERE && (paired || m->geom_contype[geom] || m->geom_conaffinity[geom]);
  }

  bool isHidden(const mjModel* m, int geom, Vector point) const {
    mjtNum rows[9];
    mju_quat2Mat(rows, m->geom_quat + 4 * geom);
    Vector inBody = Vector::at(m->geom_pos + 3 * geom) + turned(rows, point);
    return std::any_of(parts_.begin(), parts_.end(), [&](const Part& other) {
      mju_quat2Mat(rows, m->geom_quat + 4 * other.geom);
      return other.geom != geom && hides(m, other.geom, unturned(rows, inBody - Vector::at(m->geom_pos + 3 * other.geom)));
    });
  }

  template <class Depth> void bury(const mjData* d, const Part& part, const mjtNum* state, Depth depthAt, Soil soil) {
    const mjtNum* rows = d->geom_xmat + 9 * part.geom;
    const Vector center = Vector::at(d->geom_xpos + 3 * part.geom), massCenter = Vector::at(d->xipos + 3 * body_);
    int own = part.state + 1;
    for (const Facet& facet : part.facets) {
      Vector place = center + turned(rows, facet.center);
      if (double depth = depthAt(place), capacity = soil.stiffness * depth * facet.area; depth > 0 && capacity > 0) {
        // The sand's inertia sets in as the facet goes under.
        double drag = soil.density * std::min(facet.area, depth * facet.width);
        buried_.push_back({{turned(rows, facet.normal), {}, capacity, soil.friction, {Vector::at(state + own), Vector::at(state + own + 3)}},
                           place - massCenter, drag, part.state, own});
      }
      own += kFacetNumbers;
    }
  }

  Vector lowest(const mjModel* m, const mjData* d, const Part& part) const {
    const int geom = part.geom;
    const mjtNum* rows = d->geom_xmat + 9 * geom;
    Vector down = unturned(rows, {0, 0, -1}), size = Vector::at(m->geom_size + 3 * geom), point;
    Vector stretched = {size.x * down.x, size.y * down.y, size.z * down.z};
    switch (m->geom_type[geom]) {
      case mjGEOM_SPHERE: point = size.x * down; break;
      case mjGEOM_ELLIPSOID: point = 1 / length(stretched) * Vector{size.x * stretched.x, size.y * stretched.y, size.z * stretched.z}; break;
      case mjGEOM_CAPSULE: point = size.x * down + Vector{0, 0, std::copysign(size.y, down.z)}; break;
      case mjGEOM_CYLINDER: point = capped({1e9 * down.x, 1e9 * down.y, 0}, size.x) + Vector{0, 0, std::copysign(size.y, down.z)}; break;
      case mjGEOM_BOX: point = {std::copysign(size.x, down.x), std::copysign(size.y, down.y), std::copysign(size.z, down.z)}; break;
      default:
        // A mesh may have very many points, so its deepest facet stands in.
        for (const Facet& facet : part.facets) {
          if (dot(facet.center, down) > dot(point, down)) point = facet.center;
        }
    }
    return Vector::at(d->geom_xpos + 3 * geom) + turned(rows, point);
  }

  int body_, stateSize_ = 0;
  double leastYield_;
  std::vector<Part> parts_;
  std::vector<Buried> buried_;
  std::vector<size_t> pressing_;
};

}  // namespace scree::terrain
