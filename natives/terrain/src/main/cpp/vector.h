#pragma once

#include <algorithm>
#include <cmath>

namespace scree::terrain {

struct Vector {
  double x = 0, y = 0, z = 0;

  static Vector at(const double* numbers) { return {numbers[0], numbers[1], numbers[2]}; }
  void copyTo(double* numbers) const { numbers[0] = x, numbers[1] = y, numbers[2] = z; }
};

inline Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vector operator*(double factor, Vector a) { return {factor * a.x, factor * a.y, factor * a.z}; }
inline double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vector cross(Vector a, Vector b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vector a) { return std::sqrt(dot(a, a)); }

// No longer than a limit.
inline Vector capped(Vector a, double limit) { return dot(a, a) > limit * limit ? limit / length(a) * a : a; }

// By one of MuJoCo's matrices, and back.
inline Vector turned(const double* rows, Vector a) {
  return {dot(Vector::at(rows), a), dot(Vector::at(rows + 3), a), dot(Vector::at(rows + 6), a)};
}

inline Vector unturned(const double* rows, Vector a) {
  return a.x * Vector::at(rows) + a.y * Vector::at(rows + 3) + a.z * Vector::at(rows + 6);
}

}  // namespace scree::terrain
