#pragma once

#include <vector>

#include "base/rects.hpp"

namespace fb {

/// Lists boxes by the square tiles that they reach, so that each is compared with its neighbours alone.
class BoxIndex {
 public:
  explicit BoxIndex(std::vector<Rect> boxes);

  /// The numbers of the boxes that overlap `area`, in order.
  std::vector<int> overlapping(Rect area) const;
  /// Up to `count` other boxes, the nearest first.
  std::vector<int> nearest(int box, std::size_t count) const;

 private:
  Rect tilesUnder(Rect area) const;

  std::vector<Rect> boxes_;
  Rect bounds_;
  int side_ = 1, columns_ = 1;
  std::vector<std::vector<int>> tiles_;
};

template <class Items>
std::vector<Rect> boxesOf(const Items& items) {
  std::vector<Rect> boxes;
  boxes.reserve(items.size());
  for (const auto& item : items) boxes.push_back(item.box);
  return boxes;
}

}  // namespace fb
