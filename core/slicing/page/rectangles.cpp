#include "slicing/page/rectangles.hpp"

#include "base/rects.hpp"

#include <bit>
#include <map>

namespace fb {

Rgba mainColourOfEdge(const Bitmap& sheet, Rect box) {
  std::map<std::uint32_t, int> counts;
  forEachEdgePixel(box, [&](int x, int y) { ++counts[std::bit_cast<std::uint32_t>(sheet.at(x, y))]; });
  return std::bit_cast<Rgba>(
      std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first);
}

float shareOfColour(const Bitmap& sheet, Rect box, Rgba colour) {
  std::int64_t count = 0;
  for (int y = box.y; y < bottomOf(box); ++y) {
    checkpoint(box.w);
    count += std::ranges::count(std::span(&sheet.at(box.x, y), box.w), colour);
  }
  return count / areaOf(box);
}

}  // namespace fb
