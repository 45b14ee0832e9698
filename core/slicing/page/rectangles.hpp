// Finds filled or outlined rectangles by tracing their edges.
#pragma once

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "image/bitmap.hpp"

namespace fb {

constexpr int smallestRectangleSide = 3;

/// Calls `visit` with the place of each pixel along the edge of `box`; with the corners twice.
template <class Visit>
void forEachEdgePixel(Rect box, Visit visit) {
  checkpoint(std::size_t{2} * (box.w + box.h));
  for (int x = box.x; x < rightOf(box); ++x) {
    for (const int y : {box.y, bottomOf(box) - 1}) visit(x, y);
  }
  for (int y = box.y; y < bottomOf(box); ++y) {
    for (const int x : {box.x, rightOf(box) - 1}) visit(x, y);
  }
}

/// The fraction of the pixels along the edge of `box` that pass the test. Those outside the sheet fail it.
template <class Test>
float shareOfEdge(const Bitmap& sheet, Rect box, Test test) {
  int passed = 0;
  forEachEdgePixel(box, [&](int x, int y) { passed += contains(sheet.bounds(), Point{x, y}) && test(sheet.at(x, y)); });
  return passed / (2.f * (box.w + box.h));
}

/// The rectangles whose edge is of pixels that are `inside`, while those just round it are not. A few may differ.
template <class Inside>
std::vector<Rect> findRectangles(const Bitmap& sheet, Inside inside) {
  const auto isIn = [&](int x, int y) { return contains(sheet.bounds(), Point{x, y}) && inside(sheet.at(x, y)); };
  std::vector<Rect> found;
  const auto traceFrom = [&](int x, int y) {
    Rect box{x, y, 1, 1};
    while (isIn(rightOf(box), y)) ++box.w;
    while (isIn(x, bottomOf(box))) ++box.h;
    if (std::min(box.w, box.h) >= smallestRectangleSide && shareOfEdge(sheet, box, inside) >= 0.95f &&
        shareOfEdge(sheet, widened(box, 1), inside) <= 0.1f) {
      found.push_back(box);
    }
  };
  // No rectangle can lie between the rows that are searched.
  for (int y = smallestRectangleSide - 1; y < sheet.height(); y += smallestRectangleSide) {
    checkpoint(sheet.width());
    const std::span row(&sheet.at(0, y), sheet.width());
    for (auto at = std::find_if(row.begin(), row.end(), inside); at != row.end();) {
      const int x = static_cast<int>(at - row.begin());
      int top = y;
      while (y - top < smallestRectangleSide && isIn(x, top - 1)) --top;
      if (y - top < smallestRectangleSide && !isIn(x - 1, top)) traceFrom(x, top);
      at = std::find_if(std::find_if_not(at, row.end(), inside), row.end(), inside);
    }
  }
  return found;
}

/// The commonest colour along the edge of `box`, which lies in the sheet.
Rgba mainColourOfEdge(const Bitmap& sheet, Rect box);
/// The fraction of the pixels of `box` that have this very colour.
float shareOfColour(const Bitmap& sheet, Rect box, Rgba colour);

}  // namespace fb
