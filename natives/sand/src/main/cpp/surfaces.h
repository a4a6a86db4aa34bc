// Where a point is nearest to an obstacle, in the obstacle's own frame. The Java class ObstacleSurface is the reference.
#pragma once

#include "numbers.h"

namespace scree {

using Point = Vec<double>;

// A grain in a hollow of a mesh touches it in up to so many places.
constexpr int kMeshTouches = 3;

enum class Form : int32_t { kHalfSpace, kBox, kCapsule, kFrustum, kTube, kMesh };

struct Surface {
  Form form;
  int32_t kind;
  // A box's half extents; or a round shape's radius at the bottom, its radius at the top and its half height.
  Point size;
  float curvature;
  int32_t firstNode, endNode;
};

struct Triangle {
  Vec<float> a, b, c;
};

// A box around triangles. Its children follow it, and `after` is the node that follows them all.
struct Node {
  Vec<float> low, high;
  int32_t after;
  int32_t triangle;  // Negative unless it is a leaf.
};

struct Meshes {
  const Node* nodes;
  const Triangle* triangles;
};

struct Touch {
  Point normal;
  double height;
};

SCREE_INLINE Touch along(Point away) {
  double distance = length(away);
  return {(1 / (distance + kTiny)) * away, distance};
}

SCREE_INLINE Point fromSegment(Point point, Point from, Point to) {
  Point edge = to - from, offset = point - from;
  return offset - clamped(dot(offset, edge) / (dot(edge, edge) + kTiny), 0.0, 1.0) * edge;
}

SCREE_INLINE Point shorter(Point a, Point b) { return dot(b, b) < dot(a, a) ? b : a; }

SCREE_INLINE Point fromBox(Point point, Point low, Point high) {
  return point - Point{clamped(point.x, low.x, high.x), clamped(point.y, low.y, high.y), clamped(point.z, low.z, high.z)};
}

SCREE_INLINE Touch touchBox(Point point, Point half) {
  Point beyond = {fabs(point.x) - half.x, fabs(point.y) - half.y, fabs(point.z) - half.z};
  double height = most(beyond.x, most(beyond.y, beyond.z));
  if (height > 0) return along(fromBox(point, -half, half));
  if (height == beyond.z) return {{0, 0, copysign(1.0, point.z)}, height};
  if (height == beyond.y) return {{0, copysign(1.0, point.y), 0}, height};
  return {{copysign(1.0, point.x), 0, 0}, height};
}

// Works in the half plane through the axis and the point.
SCREE_INLINE Touch touchFrustum(Point point, Point size, bool solid) {
  double across = root(point.x * point.x + point.y * point.y);
  Point flat = {across, 0, point.z}, bottom = {size.x, 0, -size.z}, top = {size.y, 0, size.z};
  Point away = fromSegment(flat, bottom, top);
  double sign = 1;
  if (solid) {
    away = shorter(away, shorter(fromSegment(flat, {0, 0, -size.z}, bottom), fromSegment(flat, {0, 0, size.z}, top)));
    sign = fabs(point.z) < size.z && cross(top - bottom, flat - bottom).y < 0 ? -1 : 1;
  }
  Touch touch = along(away);
  double outward = sign * touch.normal.x / (across + kTiny);
  return {{outward * point.x, outward * point.y, sign * touch.normal.z}, sign * touch.height};
}

SCREE_INLINE Touch touchPrimitive(const Surface& surface, Point point) {
  if (surface.form == Form::kHalfSpace) return {{0, 0, 1}, point.z};
  if (surface.form == Form::kBox) return touchBox(point, surface.size);
  if (surface.form != Form::kCapsule) return touchFrustum(point, surface.size, surface.form == Form::kFrustum);
  Touch touch = along({point.x, point.y, point.z - clamped(point.z, -surface.size.z, surface.size.z)});
  return {touch.normal, touch.height - surface.size.x};
}

SCREE_INLINE Point fromTriangle(Point point, const Triangle& triangle) {
  Point a = as<double>(triangle.a) - point, b = as<double>(triangle.b) - point, c = as<double>(triangle.c) - point;
  Point normal = cross(b - a, c - a);
  if (dot(cross(a, b), normal) > 0 && dot(cross(b, c), normal) > 0 && dot(cross(c, a), normal) > 0) {
    return (-dot(a, normal) / dot(normal, normal)) * normal;
  }
  return shorter(fromSegment({}, a, b), shorter(fromSegment({}, b, c), fromSegment({}, c, a)));
}

// Whether a farther point lies in or behind a nearer one's tangent plane, as the edges of a flat or convex patch do.
SCREE_INLINE bool hides(const Touch& nearer, const Touch& farther, double tolerance) {
  return nearer.height <= farther.height &&
         farther.height * dot(farther.normal, nearer.normal) >= nearer.height - tolerance;
}

// Adds a touch to those that hide none of each other, and returns their new count. The farthest gives way.
SCREE_INLINE int keep(Touch* kept, int count, const Touch& touch, double tolerance) {
  for (int index = 0; index < count; index++) {
    if (hides(kept[index], touch, tolerance)) return count;
  }
  int left = 0, farthest = 0;
  for (int index = 0; index < count; index++) {
    if (!hides(touch, kept[index], tolerance)) {
      kept[left] = kept[index];
      farthest = kept[left].height > kept[farthest].height ? left : farthest;
      left++;
    }
  }
  if (left < kMeshTouches) {
    kept[left++] = touch;
  } else if (touch.height < kept[farthest].height) {
    kept[farthest] = touch;
  }
  return left;
}

// A touch keeps its springs as it passes from one triangle to the next, since they go by the axis that it faces.
SCREE_INLINE int facing(Point normal) {
  double x = fabs(normal.x), y = fabs(normal.y), z = fabs(normal.z);
  return x >= y && x >= z ? 0 : y >= z ? 1 : 2;
}

// Fills in the touches within a reach, and returns a bit for each entry that it filled.
SCREE_INLINE int touchesOf(const Surface& surface, Meshes meshes, Point point, double reach, Touch* touches) {
  if (surface.form != Form::kMesh) {
    touches[0] = touchPrimitive(surface, point);
    return touches[0].height < reach;
  }
  Touch kept[kMeshTouches];
  int count = 0;
  for (int index = surface.firstNode; index < surface.endNode;) {
    const Node& node = meshes.nodes[index];
    Point away = fromBox(point, as<double>(node.low), as<double>(node.high));
    bool near = dot(away, away) < reach * reach;
    if (near && node.triangle >= 0) {
      away = fromTriangle(point, meshes.triangles[node.triangle]);
      if (dot(away, away) < reach * reach) count = keep(kept, count, along(away), 1e-3 * reach);
    }
    index = near ? index + 1 : node.after;
  }
  int filled = 0;
  for (int index = 0; index < count; index++) {
    int entry = facing(kept[index].normal);
    while (filled >> entry & 1) entry = (entry + 1) % kMeshTouches;
    touches[entry] = kept[index];
    filled |= 1 << entry;
  }
  return filled;
}

}  // namespace scree
