// Small measures of rectangles, and a way to find those near one another.
#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace fb {

inline int rightOf(Rect box) { return box.x + box.w; }
inline int bottomOf(Rect box) { return box.y + box.h; }
inline float areaOf(Rect box) { return static_cast<float>(box.w) * static_cast<float>(box.h); }
inline Rect widened(Rect box, int by) { return {box.x - by, box.y - by, box.w + (2 * by), box.h + (2 * by)}; }
inline Rect transposed(Rect box) { return {box.y, box.x, box.h, box.w}; }
inline bool overlap(Rect a, Rect b) { return !isEmpty(intersection(a, b)); }
inline bool encloses(Rect outer, Rect inner) { return intersection(outer, inner) == inner; }
/// The fraction of `box` that lies in `other`.
inline float shareIn(Rect box, Rect other) { return areaOf(intersection(box, other)) / areaOf(box); }

/// The empty columns, or rows, between two boxes; negative where they overlap.
inline int gapAcross(Rect a, Rect b) { return std::max(a.x - rightOf(b), b.x - rightOf(a)); }
inline int gapDown(Rect a, Rect b) { return gapAcross(transposed(a), transposed(b)); }
inline int clearanceBetween(Rect a, Rect b) { return std::max(gapAcross(a, b), gapDown(a, b)); }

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
