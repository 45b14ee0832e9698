// Small measures of rectangles.
#pragma once

#include "base/geometry.hpp"

namespace fb {

inline int rightOf(Rect box) { return box.x + box.w; }
inline int bottomOf(Rect box) { return box.y + box.h; }
inline float areaOf(Rect box) { return static_cast<float>(box.w) * static_cast<float>(box.h); }
inline Rect widened(Rect box, int by) { return {box.x - by, box.y - by, box.w + (2 * by), box.h + (2 * by)}; }
inline Point middleOf(Rect box) { return {box.x + (box.w / 2), box.y + (box.h / 2)}; }
inline Rect shifted(Rect box, Point by) { return {box.x + by.x, box.y + by.y, box.w, box.h}; }
inline Rect transposed(Rect box) { return {box.y, box.x, box.h, box.w}; }
inline bool overlap(Rect a, Rect b) { return !isEmpty(intersection(a, b)); }
inline bool encloses(Rect outer, Rect inner) { return !isEmpty(inner) && intersection(outer, inner) == inner; }
/// The fraction of `box` that lies in `other`.
inline float shareIn(Rect box, Rect other) { return areaOf(intersection(box, other)) / areaOf(box); }

/// The empty columns, or rows, between two boxes; negative where they overlap.
inline int gapAcross(Rect a, Rect b) { return std::max(a.x - rightOf(b), b.x - rightOf(a)); }
inline int gapDown(Rect a, Rect b) { return gapAcross(transposed(a), transposed(b)); }
inline int clearanceBetween(Rect a, Rect b) { return std::max(gapAcross(a, b), gapDown(a, b)); }

}  // namespace fb
