#include "slicing/page/scaffold.hpp"

#include "base/box_index.hpp"
#include "base/cancellation.hpp"
#include "slicing/page/measures.hpp"

namespace fb {
namespace {

constexpr std::size_t fewestSurrounded = 8;
constexpr int smallestBody = 12;
/// A run this many times as long as the usual drawing cannot be part of one.
constexpr float runInBodies = 2.5f;

/// Level runs and upright ones.
void addLongRuns(const Bitmap& sheet, Rect area, int shortest, std::vector<Point>& runs) {
  std::vector<int> down(area.w);
  for (int y = area.y; y < bottomOf(area); ++y) {
    checkpoint(area.w);
    for (int x = area.x, across = 0; x < rightOf(area); ++x) {
      const Rgba pixel = sheet.at(x, y);
      int& above = down[x - area.x];
      across = x > area.x && pixel == sheet.at(x - 1, y) ? across + 1 : 0;
      above = y > area.y && pixel == sheet.at(x, y - 1) ? above + 1 : 0;
      if (pixel.a != 0 && (across == shortest || above == shortest)) runs.push_back({x, y});
    }
  }
}

}  // namespace

std::vector<Point> findScaffold(const Bitmap& sheet, const Ink& ink) {
  std::vector<Point> runs;
  for (const InkPart& part : ink.parts) {
    if (4 * areaOf(part.box) < areaOf(ink.bounds)) continue;
    checkpoint(ink.parts.size());
    std::vector<std::pair<float, float>> lengths;
    for (const auto& [box, pixels] : ink.parts) {
      if (std::min(box.w, box.h) >= smallestBody && encloses(part.box, box))
        lengths.emplace_back(std::max(box.w, box.h), 1);
    }
    if (lengths.size() > fewestSurrounded) {
      addLongRuns(sheet, part.box, static_cast<int>(runInBodies * weightedMedian(std::move(lengths))), runs);
    }
  }
  return runs;
}

void clearConnectedColour(Bitmap& sheet, Point from) {
  const Rgba colour = sheet.at(from.x, from.y);
  if (colour.a == 0) return;
  const auto has = [&](int x, int y) { return contains(sheet.bounds(), Point{x, y}) && sheet.at(x, y) == colour; };
  for (std::vector<Point> pending{from}; !pending.empty();) {
    auto [x, y] = pending.back();
    pending.pop_back();
    if (!has(x, y)) continue;
    while (has(x - 1, y)) --x;
    for (const int start = x; has(x, y); ++x) {
      checkpoint(4);
      sheet.at(x, y) = {};
      for (const int beside : {y - 1, y + 1}) {
        if (has(x, beside) && (x == start || !has(x - 1, beside))) pending.push_back({x, beside});
      }
    }
  }
}

}  // namespace fb
