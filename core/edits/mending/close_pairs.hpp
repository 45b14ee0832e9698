// Finding boxes that lie close together, and grouping them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/rects.hpp"
#include "base/union_find.hpp"

namespace fb {

struct ClosePair {
  int gap = 0, first = 0, second = 0;
  auto operator<=>(const ClosePair&) const = default;
};

/// Visits once each pair of boxes whose gap is under `reach`.
void forEachClosePair(std::span<const Rect> boxes, int reach, const std::function<void(ClosePair)>& visit);
/// Lists them, the nearest first. It lists none if there are millions.
std::vector<ClosePair> closePairsInOrder(std::span<const Rect> boxes, int reach);

/// Each box begins as a group of its own.
class BoxGroups {
 public:
  explicit BoxGroups(std::span<const Rect> boxes);

  void join(int a, int b);
  /// Returns the box round the group that `member` is in.
  Rect boxOf(int member) { return boxes_[sets_.owner(member)]; }
  std::vector<Rect> boxes();
  std::vector<std::vector<int>> list();

 private:
  UnionFind sets_;
  std::vector<Rect> boxes_;
};

}  // namespace fb
