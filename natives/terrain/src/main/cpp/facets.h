// The surface of a geom as small flat pieces, in the geom's frame.
#pragma once

#include <mujoco/mujoco.h>

#include <array>
#include <map>
#include <vector>

#include "vector.h"

namespace scree::terrain {

struct Facet {
  Vector center, normal;
  double area, width = 0;
};

class Tiling {
 public:
  Tiling(const mjModel* m, int geom) {
    Vector size = Vector::at(m->geom_size + 3 * geom);
    switch (m->geom_type[geom]) {
      case mjGEOM_SPHERE: addEllipsoid({size.x, size.x, size.x}, 0); break;
      case mjGEOM_ELLIPSOID: addEllipsoid(size, 0); break;
      case mjGEOM_CAPSULE: addEllipsoid({size.x, size.x, size.x}, size.y), addBand(size.x, size.y); break;
      case mjGEOM_CYLINDER: addBand(size.x, size.y), addDisc(size.x, size.y, 1), addDisc(size.x, size.y, -1); break;
      case mjGEOM_BOX: addBox(size); break;
      default: addMesh(m, geom);
    }
  }

  // A cylinder has the most.
  static int mostFacets(int type) {
    return type == mjGEOM_SPHERE ? kOnABall : kOnABand + 8 * kRings * kRings;
  }

  std::vector<Facet> facets;

 private:
  static constexpr int kOnABall = 48, kOnABand = 64, kOnAMesh = 96, kAlongAFace = 4, kRings = 3;

  void add(Vector center, Vector area) { facets.push_back({center, 1 / length(area) * area, length(area), std::sqrt(length(area))}); }

  // A golden spiral of equal areas, stretched, and with its halves drawn apart.
  void addEllipsoid(Vector radii, double halfHeight) {
    for (int index = 0; index < kOnABall; index++) {
      double z = 1 - (2 * index + 1.0) / kOnABall, across = std::sqrt(1 - z * z), angle = index * mjPI * (3 - std::sqrt(5));
      double x = across * std::cos(angle), y = across * std::sin(angle);
      add({radii.x * x, radii.y * y, radii.z * z + std::copysign(halfHeight, z)},
          4 * mjPI / kOnABall * Vector{radii.y * radii.z * x, radii.x * radii.z * y, radii.x * radii.y * z});
    }
  }

  // A wheel gets its facets around, and a shin gets them along.
  void addBand(double radius, double halfHeight) {
    int rows = std::clamp(int(std::sqrt(kOnABand * halfHeight / (mjPI * radius))), 2, 12), around = kOnABand / rows / 4 * 4;
    for (int index = 0; index < rows * around; index++) {
      int row = index / around;
      double angle = 2 * mjPI * (index + 0.5 * row) / around;
      Vector normal = {std::cos(angle), std::sin(angle), 0};
      add(radius * normal + Vector{0, 0, halfHeight * ((2 * row + 1.0) / rows - 1)},
          4 * mjPI * radius * halfHeight / (rows * around) * normal);
    }
  }

  void addDisc(double radius, double halfHeight, double side) {
    for (int ring = 0; ring < kRings; ring++) {
      for (int around = 4 * (2 * ring + 1), index = 0; index < around; index++) {
        double angle = 2 * mjPI * index / around, middle = radius * (ring + 0.5) / kRings;
        add({middle * std::cos(angle), middle * std::sin(angle), side * halfHeight},
            {0, 0, side * mjPI * radius * radius / (4 * kRings * kRings)});
      }
    }
  }

  void addBox(Vector half) {
    const Vector axes[3] = {{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}};
    for (int face = 0; face < 6; face++) {
      Vector out = (face < 3 ? 1 : -1) * axes[face % 3], u = axes[(face + 1) % 3], v = axes[(face + 2) % 3];
      for (int row = 0; row < kAlongAFace; row++) {
        for (int column = 0; column < kAlongAFace; column++) {
          add(out + ((2 * row + 1.0) / kAlongAFace - 1) * u + ((2 * column + 1.0) / kAlongAFace - 1) * v,
              (face < 3 ? 4.0 : -4.0) / (kAlongAFace * kAlongAFace) * cross(u, v));
        }
      }
    }
  }

  // Triangles are cut small, and their pieces are gathered by the cell that they lie in and the way that they face.
  void addMesh(const mjModel* m, int geom) {
    int mesh = m->geom_dataid[geom];
    const float* points = m->mesh_vert + 3 * m->mesh_vertadr[mesh];
    cell_ = m->geom_rbound[geom] / 3.5;
    do {
      cell_ *= 1.2, volume_ = 0;
      pieces_.clear();
      for (int face = 0; face < m->mesh_facenum[mesh]; face++) {
        Vector corners[3];
        for (int corner = 0; corner < 3; corner++) {
          const float* point = points + 3 * m->mesh_face[3 * (m->mesh_faceadr[mesh] + face) + corner];
          corners[corner] = {point[0], point[1], point[2]};
        }
        gather(corners[0], corners[1], corners[2]);
      }
    } while (int(pieces_.size()) > kOnAMesh);
    for (const auto& [key, piece] : pieces_) {
      if (length(piece.normal) > 0) add(1 / piece.area * piece.center, (volume_ < 0 ? -1 : 1) * piece.normal);
    }
  }

  void gather(Vector a, Vector b, Vector c) {
    for (int turn = 0; turn < 3; turn++, std::swap(a, b), std::swap(b, c)) {
      double side = length(b - a);
      if (side > cell_ / 2 && side >= length(c - b) && side >= length(a - c)) {
        gather(a, 0.5 * (a + b), c), gather(0.5 * (a + b), b, c);
        return;
      }
    }
    Vector center = 1.0 / 3 * (a + b + c), area = 0.5 * cross(b - a, c - a);
    if (!(length(area) > 0)) return;
    Vector way = 1.3 / length(area) * area;
    auto whole = [](double number) { return int(std::lround(number)); };
    Facet& piece = pieces_[{whole(center.x / cell_), whole(center.y / cell_), whole(center.z / cell_),
                            9 * whole(way.x) + 3 * whole(way.y) + whole(way.z)}];
    piece = {piece.center + length(area) * center, piece.normal + area, piece.area + length(area)};
    volume_ += dot(center, area);
  }

  double cell_ = 0, volume_ = 0;
  std::map<std::array<int, 4>, Facet> pieces_;
};

// Whether a point of a geom's frame is well inside it. A mesh hides nothing.
inline bool hides(const mjModel* m, int geom, Vector point) {
  Vector size = 0.999 * Vector::at(m->geom_size + 3 * geom);
  double across = std::hypot(point.x, point.y), beyond = std::abs(point.z) - size.y;
  switch (m->geom_type[geom]) {
    case mjGEOM_SPHERE: return length(point) < size.x;
    case mjGEOM_ELLIPSOID: return length({point.x / size.x, point.y / size.y, point.z / size.z}) < 1;
    case mjGEOM_CAPSULE: return std::hypot(across, std::max(0.0, beyond)) < size.x;
    case mjGEOM_CYLINDER: return across < size.x && beyond < 0;
    case mjGEOM_BOX: return std::abs(point.x) < size.x && std::abs(point.y) < size.y && std::abs(point.z) < size.z;
    default: return false;
  }
}

}  // namespace scree::terrain
