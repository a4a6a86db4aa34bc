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
  // A run of facets, and the ball that holds their centres.
  struct Bunch {
    int from, to;
    Vector center;
    double radius;
  };

  // Each geom has a number that tells whether it is in the ground, and then the states of its facets.
  struct Part {
    int geom, state;
    std::vector<Facet> facets;
    std::vector<Bunch> bunches = {};
  };

  // It has the geoms that can collide. However short the step, its springs yield only after `leastYield`.
  Foot(const mjModel* m, int body, double leastYield = 1e-4) : body_(body), leastYield_(leastYield) {
    for (int geom = m->body_geomadr[body]; geom < m->body_geomadr[body] + m->body_geomnum[body]; geom++) {
      if (collides(m, geom)) parts_.push_back({geom, 0, Tiling(m, geom).facets});
    }
    for (Part& part : parts_) {
      auto hidden = [&](const Facet& facet) { return isHidden(m, part.geom, facet.center); };
      part.facets.erase(std::remove_if(part.facets.begin(), part.facets.end(), hidden), part.facets.end());
      bunch(part, 0, int(part.facets.size()));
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
      const mjtNum* rows = d->geom_xmat + 9 * part.geom;
      Vector center = Vector::at(d->geom_xpos + 3 * part.geom);
      Vector middle = center + turned(rows, Vector::at(m->geom_aabb + 6 * part.geom));
      Vector half = Vector::at(m->geom_aabb + 6 * part.geom + 3);
      double drop = std::abs(rows[6]) * half.x + std::abs(rows[7]) * half.y + std::abs(rows[8]) * half.z;
      if (!(depthAt(middle) > -drop - steepness * length(half))) continue;
      double deepest = bury(d, part, state, steepness, depthAt, soilAt(center));
      // A mesh may have very many points, so its deepest facet stands in.
      if (m->geom_type[part.geom] < mjGEOM_MESH) deepest = depthAt(center + turned(rows, lowest(m, part.geom, rows)));
      reaction.sinkage = std::max(reaction.sinkage, deepest);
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
  static constexpr int kFacetNumbers = 6, kBunchFacets = 12;
  static constexpr double kSoftening = 3;

  struct Buried : FacetStep {
    // It spares the time to clear what is about to be set.
    Buried() {}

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

  // Halves a run of facets across its longest side, until the runs are short.
  static void bunch(Part& part, int from, int to) {
    if (from == to) return;
    Vector low = part.facets[from].center, high = low;
    for (int at = from; at < to; at++) {
      Vector point = part.facets[at].center;
      low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
    Vector size = high - low;
    if (to - from <= kBunchFacets) return part.bunches.push_back({from, to, 0.5 * (low + high), length(size) / 2});
    Vector axis = size.x > std::max(size.y, size.z) ? Vector{1, 0, 0} : size.y > size.z ? Vector{0, 1, 0} : Vector{0, 0, 1};
    std::stable_sort(part.facets.begin() + from, part.facets.begin() + to,
                     [&](const Facet& a, const Facet& b) { return dot(a.center, axis) < dot(b.center, axis); });
    bunch(part, from, (from + to) / 2), bunch(part, (from + to) / 2, to);
  }

  // Returns the depth of the deepest facet.
  template <class Depth>
  double bury(const mjData* d, const Part& part, const mjtNum* state, double steepness, Depth depthAt, Soil soil) {
    const mjtNum* rows = d->geom_xmat + 9 * part.geom;
    const Vector center = Vector::at(d->geom_xpos + 3 * part.geom), massCenter = Vector::at(d->xipos + 3 * body_);
    const double reach = std::sqrt(1 + steepness * steepness);
    double deepest = 0;
    for (const Bunch& bunch : part.bunches) {
      if (depthAt(center + turned(rows, bunch.center)) < -reach * bunch.radius) continue;
      for (int at = bunch.from; at < bunch.to; at++) {
        const Facet& facet = part.facets[at];
        Vector place = center + turned(rows, facet.center);
        double depth = depthAt(place), capacity = soil.stiffness * depth * facet.area;
        if (!(depth > 0 && capacity > 0)) continue;
        deepest = std::max(deepest, depth);
        Buried& added = buried_.emplace_back();
        added.normal = turned(rows, facet.normal), added.arm = place - massCenter;
        added.capacity = capacity, added.friction = soil.friction;
        // The sand's inertia sets in as the facet goes under.
        added.drag = soil.density * std::min(facet.area, depth * facet.width);
        added.partState = part.state, added.ownState = part.state + 1 + kFacetNumbers * at;
        added.state = {Vector::at(state + added.ownState), Vector::at(state + added.ownState + 3)};
      }
    }
    return deepest;
  }

  // Of a primitive, in its own frame.
  static Vector lowest(const mjModel* m, int geom, const mjtNum* rows) {
    Vector down = unturned(rows, {0, 0, -1}), size = Vector::at(m->geom_size + 3 * geom);
    Vector end = {0, 0, std::copysign(size.y, down.z)}, along = {size.x * down.x, size.y * down.y, size.z * down.z};
    switch (m->geom_type[geom]) {
      case mjGEOM_SPHERE: return size.x * down;
      case mjGEOM_ELLIPSOID: return 1 / length(along) * Vector{size.x * along.x, size.y * along.y, size.z * along.z};
      case mjGEOM_CAPSULE: return size.x * down + end;
      case mjGEOM_CYLINDER: return capped({1e9 * down.x, 1e9 * down.y, 0}, size.x) + end;
      default: return {std::copysign(size.x, down.x), std::copysign(size.y, down.y), std::copysign(size.z, down.z)};
    }
  }

  int body_, stateSize_ = 0;
  double leastYield_;
  std::vector<Part> parts_;
  std::vector<Buried> buried_;
  std::vector<size_t> pressing_;
};

}  // namespace scree::terrain
