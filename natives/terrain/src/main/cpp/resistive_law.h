// What sand does to one facet. The Python module scree.mujoco.warp has the same law as a Warp kernel.
#pragma once

#include "vector.h"

namespace scree::terrain {

struct Soil {
  double stiffness;  // In N/m3: the stress for each m of depth, over alpha.
  double friction;
  double density;
};

// The fit of Agarwal, Goldman and Kamrin (2023): the weights of the normal, the motion and gravity in alpha.
constexpr double kFit[3][20] = {
    {.00212, -.02320, -.20890, -.43083, -.00259, .48872, -.00415, .07204, -.02750, -.08772,
     .01992, -.45961, .40799, -.10107, -.06576, .05664, -.09269, .01892, .01033, .15120},
    {-.06796, -.10941, .04725, -.06914, -.05835, -.65880, -.11985, -.25739, -.26834, .02692,
     -.00736, .63758, .08997, .21069, .04748, .20406, .18589, .04934, .13527, -.33207},
    {-.02634, -.03436, .45256, .00835, .02553, -1.31290, -.05532, .06790, -.16404, .02287,
     .02927, .95406, -.00131, -.11028, .01487, -.02730, .10911, -.04097, .07881, -.27519}};

// The fit takes the normal that points down, and so jumps where a facet passes upright. Within this of that, both count.
constexpr double kUpright = 0.1;

// How fast sliding turns the shear from the way that the facet goes to the way that the fit gives.
constexpr double kAligning = 20;

inline Vector fitted(Vector normal, Vector motion) {
  double a = -motion.z, b = -normal.z, c = dot(normal, motion);
  const double terms[20] = {1,         a,         b,         c,         a * a,     b * b,     c * c,
                            a * b,     b * c,     c * a,     a * a * a, b * b * b, c * c * c, a * b * b,
                            b * a * a, b * c * c, c * b * b, c * a * a, a * c * c, a * b * c};
  auto weight = [&](int part) {
    // Four sums, so that none waits for another.
    double sums[4] = {};
    for (int term = 0; term < 20; term += 4) {
      for (int lane = 0; lane < 4; lane++) sums[lane] += kFit[part][term + lane] * terms[term + lane];
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
  };
  return weight(0) * normal + weight(1) * motion - Vector{0, 0, weight(2)};
}

// The stress on a facet for each m of depth, over the soil's stiffness.
inline Vector alpha(Vector normal, Vector motion) {
  double down = std::clamp(0.5 - normal.z / (2 * kUpright), 0.0, 1.0);
  Vector stress = down > 0 ? down * fitted(normal, motion) : Vector{};
  return down < 1 ? stress + (1 - down) * fitted(-1 * normal, motion) : stress;
}

// A facet pushes on the sand through a spring, which yields at the stress of resistive force theory.
struct FacetState {
  Vector strain;   // The spring's force over the root of its stiffness, so half its square is its energy.
  Vector heading;  // The way of late, in yield lengths, and no longer than 1.
};

// One step of a buried facet, in three stages. A processor overlaps short loops over the facets better than a long one.
struct FacetStep {
  Vector normal, way;
  double capacity;  // The soil's stiffness times the facet's depth and area.
  double friction;
  FacetState state;

  double stiffness = 0, root = 0, mostPressure = 0;
  Vector trial = {}, motion = {}, shearing = {};

  // Stretches the spring by the way, and returns whether it then presses on the sand.
  bool stretch(double perYieldLength) {
    state.heading = capped(state.heading + perYieldLength * way, 1);
    stiffness = capacity * perYieldLength, root = std::sqrt(stiffness);
    trial = root * state.strain + stiffness * way;
    state.strain = {};
    if (dot(trial, normal) <= 0) return false;
    motion = state.heading + perYieldLength * way;
    motion = motion - std::min(0.0, dot(motion, normal)) * normal;
    motion = dot(motion, motion) > 1e-24 ? 1 / length(motion) * motion : normal;
    return true;
  }

  void findLimits() {
    Vector stress = -capacity * alpha(normal, motion);
    mostPressure = std::max(0.0, dot(stress, normal));
    shearing = stress - dot(stress, normal) * normal;
  }

  // Returns the force on the facet. Yielding only ever shortens the strain, so the spring gives back no more than it took.
  Vector yield() {
    if (mostPressure == 0) return {};
    double pressure = std::min(dot(trial, normal), mostPressure), fullShear = length(shearing);
    double mostShear = pressure * std::min(friction, fullShear / mostPressure);
    Vector shear = trial - dot(trial, normal) * normal, sliding = way - dot(way, normal) * normal;
    bool slips = dot(shear, shear) > mostShear * mostShear;
    if (slips && dot(shearing, sliding) > 0) shear = shear + kAligning * (length(shear) - mostShear) / fullShear * shearing;
    shear = capped(shear, mostShear);
    state.strain = 1 / root * (pressure * normal + shear);

    // Looking one step ahead damps the spring.
    pressure = std::clamp(pressure + stiffness * dot(way, normal), 0.0, mostPressure);
    return -1 * (pressure * normal + (slips ? shear : capped(shear + stiffness * sliding, mostShear)));
  }
};

}  // namespace scree::terrain
