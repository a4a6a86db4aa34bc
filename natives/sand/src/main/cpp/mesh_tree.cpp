#include <algorithm>

#include "bed.h"

namespace scree {

void buildTree(std::vector<Triangle>& triangles, int from, int to, std::vector<Node>& nodes) {
  Node node = {triangles[from].a, triangles[from].a, 0, to - from == 1 ? from : -1};
  for (int index = from; index < to; index++) {
    for (Vec<float> corner : {triangles[index].a, triangles[index].b, triangles[index].c}) {
      node.low = {least(node.low.x, corner.x), least(node.low.y, corner.y), least(node.low.z, corner.z)};
      node.high = {most(node.high.x, corner.x), most(node.high.y, corner.y), most(node.high.z, corner.z)};
    }
  }
  size_t own = nodes.size();
  nodes.push_back(node);
  if (to - from > 1) {
    int longest = facing(as<double>(node.high - node.low)), middle = (from + to) / 2;
    Vec<float> axis = {float(longest == 0), float(longest == 1), float(longest == 2)};
    std::stable_sort(triangles.begin() + from, triangles.begin() + to, [&](const Triangle& one, const Triangle& other) {
      return dot(one.a + one.b + one.c, axis) < dot(other.a + other.b + other.c, axis);
    });
    buildTree(triangles, from, middle, nodes);
    buildTree(triangles, middle, to, nodes);
  }
  nodes[own].after = int32_t(nodes.size());
}

}  // namespace scree
