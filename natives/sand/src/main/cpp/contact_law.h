// The force and torques of one contact. This text is compiled for AVX2, for CUDA and as plain code.
#pragma once

#include "numbers.h"

namespace scree {

// kRoot is the power law with the usual exponents of 0.5 and 1.5.
enum class Elasticity : int32_t { kHertz, kRoot, kPower };

struct Law {
  Elasticity elasticity;
  bool rolls;
  // The widest gap that a water bridge spans, over the sum of the radii; 0 when all is dry.
  float rupture;
};

// How two kinds of surface meet, as the Java class Pairing has it.
template <class T> struct Pairing {
  T stiffness, damping, shearStiffness, shearDamping;
  T dampingExponent, stiffnessExponent, friction, rollingCoefficient;
  T rollingLength, tension, rootVolume, rupture;
};

// The stretch of the friction spring and the twist of the rolling spring. Both change sign when the spheres swap roles.
template <class T> struct Springs {
  Vec<T> slip, roll;
};

// Two spheres that touch, or that a bridge still joins.
template <class T> struct Meeting {
  Vec<T> normal;    // From the second to the first.
  Vec<T> velocity;  // Of the first's centre, less the second's.
  Vec<T> spin, otherSpin;
  T overlap, radius, otherRadius;
  T effectiveRadius, inverseMass;
};

template <class T> struct Exchange {
  Vec<T> force;  // On the first.
  Vec<T> torque, otherTorque;
  T strain;  // Positive once a bridge has broken.
};

template <class T> SCREE_INLINE void setApart(Meeting<T>& meeting, Vec<T> apart) {
  T distance = length(apart), sum = meeting.radius + meeting.otherRadius;
  meeting.normal = (1.0f / (distance + kTiny)) * apart;
  meeting.overlap = sum - distance;
  meeting.effectiveRadius = meeting.radius * meeting.otherRadius / sum;
}

// The normal force, and the friction spring's stiffness and its damping over that.
template <class T> struct Response {
  T normal, shear, lag;
};

template <class T>
SCREE_INLINE Response<T> respond(Elasticity elasticity, const Pairing<T>& pairing, const Meeting<T>& meeting, T parting) {
  T overlap = magnitude(meeting.overlap);
  if (elasticity == Elasticity::kHertz) {
    T patch = root(overlap * meeting.effectiveRadius);
    T stiffness = pairing.stiffness * patch;
    T time = 1.0f / root(meeting.inverseMass * stiffness + kTiny);
    return {stiffness * (meeting.overlap - pairing.damping * time * parting), pairing.shearStiffness * patch,
            pairing.shearDamping * time};
  }
  T viscous = elasticity == Elasticity::kRoot ? root(overlap) : raised(overlap, pairing.dampingExponent);
  T elastic = elasticity == Elasticity::kRoot ? overlap * viscous : raised(overlap, pairing.stiffnessExponent);
  return {pairing.stiffness * elastic - pairing.damping * viscous * parting, pairing.shearStiffness, T{}};
}

// A spring and a damper that slip at a limit. Moves the spring on, and returns the load that it bears.
template <class T> SCREE_INLINE Vec<T> bear(Vec<T>& spring, Vec<T> rate, T stiffness, T lag, T limit, float seconds) {
  Vec<T> trial = spring + (seconds + lag) * rate;
  Vec<T> borne = least(limit / (stiffness * length(trial) + kTiny), all<T>(1)) * trial;
  spring = borne - lag * rate;
  return stiffness * borne;
}

template <class T>
SCREE_INLINE Exchange<T> collide(Law law, const Pairing<T>& pairing, const Meeting<T>& meeting, Springs<T>& springs,
                                 float seconds) {
  Vec<T> normal = meeting.normal;
  T parting = dot(meeting.velocity, normal);
  Response<T> response = respond(law.elasticity, pairing, meeting, parting);
  T pull{}, strain{};
  if (law.rupture > 0) {
    // Willett's fit. Across a gap, nothing else acts.
    T gap = most(-meeting.overlap, T{}), radius = 2.0f * meeting.effectiveRadius;
    T scaled = gap / (radius * pairing.rootVolume);
    strain = gap - pairing.rupture * radius;
    pull = 6.2831853f * radius * pairing.tension / (1.0f + scaled * (1.05f + 2.5f * scaled));
    pull = strain > 0 ? T{} : pull;
    response = {gap > 0 ? T{} : response.normal, gap > 0 ? T{} : response.shear, gap > 0 ? T{} : response.lag};
  }

  Vec<T> rim = meeting.radius * meeting.spin + meeting.otherRadius * meeting.otherSpin;
  Vec<T> sliding = meeting.velocity - parting * normal - cross(rim, normal);
  T pressing = magnitude(response.normal);
  springs.slip = springs.slip - dot(springs.slip, normal) * normal;
  Vec<T> friction = bear(springs.slip, sliding, response.shear, response.lag, pairing.friction * pressing, seconds);

  // Friction acts in the middle of the overlap, which conserves angular momentum.
  Vec<T> turn = cross(normal, friction);
  T half = 0.5f * meeting.overlap;
  Exchange<T> exchange = {(response.normal - pull) * normal - friction, (meeting.radius - half) * turn,
                          (meeting.otherRadius - half) * turn, strain};
  if (law.rolls) {
    T radius = meeting.effectiveRadius;
    Vec<T> resistance = bear(springs.roll, meeting.spin - meeting.otherSpin, response.shear * radius * radius, response.lag,
                             (pairing.rollingLength + pairing.rollingCoefficient * radius) * pressing, seconds);
    exchange.torque = exchange.torque - resistance;
    exchange.otherTorque = exchange.otherTorque + resistance;
  }
  return exchange;
}

}  // namespace scree
