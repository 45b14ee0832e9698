#include "slicing/page/rules.hpp"

#include <utility>

#include "base/rects.hpp"
#include "slicing/page/rectangles.hpp"

namespace fb {
namespace {

constexpr int thickestRule = 4;
constexpr int shortestRule = 48;
constexpr std::size_t fewestDrawings = 4;

/// The part itself if it is a line, or else the lines along its edges.
std::vector<Rect> linesOf(const InkPart& part) {
  const Rect box = part.box;
  if (std::min(box.w, box.h) <= thickestRule) return {box};
  const int thickness = std::max(1, static_cast<int>(std::lround(part.pixels / (2.0 * (box.w + box.h)))));
  if (thickness > thickestRule) return {};
  return {{box.x, box.y, box.w, thickness},
          {box.x, box.y, thickness, box.h},
          {rightOf(box) - thickness, box.y, thickness, box.h},
          {box.x, bottomOf(box) - thickness, box.w, thickness}};
}

}  // namespace

std::vector<Rect> findRules(const Bitmap& sheet, const Ink& ink) {
  std::vector<Rect> rules;
  std::size_t ruledParts = 0;
  for (const InkPart& part : ink.parts) {
    const Rect box = part.box;
    if (std::max(box.w, box.h) < shortestRule || (5 * box.w < 3 * ink.bounds.w && 5 * box.h < 3 * ink.bounds.h))
      continue;
    const std::vector<Rect> lines = linesOf(part);
    const Rgba colour = sheet.at(box.x, box.y);
    const auto isDrawn = [&](Rect line) { return colour.a != 0 && shareOfColour(sheet, line, colour) > 0.95f; };
    if (lines.empty() || !std::ranges::all_of(lines, isDrawn)) continue;
    checkpoint(ink.parts.size());
    // The drawings that a rule parts or frames are far smaller than it. A beam among its like is no rule.
    const auto isParted = [&](const InkPart& other) {
      return (lines.size() == 1 || encloses(box, other.box)) && std::min(other.box.w, other.box.h) > 2 * thickestRule &&
             2 * std::max(other.box.w, other.box.h) < std::max(box.w, box.h);
    };
    if (std::cmp_less(std::ranges::count_if(ink.parts, isParted), fewestDrawings)) continue;
    rules.insert(rules.end(), lines.begin(), lines.end());
    ++ruledParts;
  }
  return 2 * ruledParts < ink.parts.size() ? rules : std::vector<Rect>{};
}

}  // namespace fb
