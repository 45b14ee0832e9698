#include "slicing/page/frame_boxes.hpp"

#include <bit>
#include <map>

#include "base/box_index.hpp"
#include "image/background_colour.hpp"
#include "slicing/page/measures.hpp"
#include "slicing/page/rectangles.hpp"

namespace fb {
namespace {

/// The parts in the box that are large enough to be frames of their own.
int bodiesIn(Rect box, const Ink& ink, const BoxIndex& parts) {
  const std::vector<int> inside = parts.overlapping(box);
  int largest = 0;
  for (const int part : inside) largest = std::max(largest, ink.parts[part].pixels);
  return static_cast<int>(
      std::ranges::count_if(inside, [&](int part) { return ink.parts[part].pixels >= std::max(64, largest / 3); }));
}

/// A box with several bodies is a panel if most boxes are so, or if it is far larger than the rest.
std::vector<Rect> withoutPanels(std::vector<Rect> boxes, const Ink& ink) {
  if (boxes.empty()) return boxes;
  const BoxIndex parts(boxesOf(ink.parts));
  std::vector<std::pair<float, float>> areas;
  std::size_t crowded = 0;
  for (const Rect box : boxes) {
    areas.emplace_back(areaOf(box), 1);
    crowded += bodiesIn(box, ink, parts) > 1;
  }
  const bool mostAreCrowded = 3 * crowded > 2 * boxes.size();
  const float usualArea = weightedMedian(std::move(areas));
  std::erase_if(boxes, [&](Rect box) {
    const int bodies = bodiesIn(box, ink, parts);
    return (bodies > 1 && mostAreCrowded) || (bodies > 2 && areaOf(box) > 3 * usualArea);
  });
  return boxes;
}

/// The colour of the part's corner, if thin lines of it run right and down from there.
std::optional<Rgba> colourOfRuledCorner(const Bitmap& sheet, Rect part) {
  constexpr int arm = smallestFrameSide + 2, pastThickestLine = 3;
  const Rgba colour = sheet.at(part.x, part.y);
  if (std::min(part.w, part.h) < arm || colour.a == 0) return std::nullopt;
  for (int i = 1; i < arm; ++i) {
    if (sheet.at(part.x + i, part.y) != colour || sheet.at(part.x, part.y + i) != colour) return std::nullopt;
  }
  return sheet.at(part.x + pastThickestLine, part.y + pastThickestLine).a == 0 ? std::optional(colour) : std::nullopt;
}

}  // namespace

std::vector<Rect> findClearedBoxes(const Bitmap& sheet, const Ink& ink) {
  std::vector<Rect> boxes = findRectangles(sheet, [](Rgba pixel) { return pixel.a != 0 || pixel == clearedBox; });
  const auto isEmptyOrFull = [&](Rect box) {
    return shareOfColour(sheet, box, clearedBox) == 0 || !hasInk(sheet, box);
  };
  std::erase_if(boxes, isEmptyOrFull);
  // A speck of the page's colour inside a drawing can ring a patch that looks like a box.
  const BoxIndex index(boxes);
  std::erase_if(boxes, [&, all = boxes](Rect box) {
    return std::ranges::any_of(index.overlapping(box), [&](int other) { return areaOf(all[other]) > areaOf(box); });
  });
  return withoutPanels(std::move(boxes), ink);
}

std::optional<RuledCells> findRuledCells(const Bitmap& sheet, const Ink& ink) {
  std::map<std::uint32_t, float> areas;
  for (const InkPart& part : ink.parts) {
    checkpoint(16);
    if (const auto colour = colourOfRuledCorner(sheet, part.box)) {
      areas[std::bit_cast<std::uint32_t>(*colour)] += areaOf(part.box);
    }
  }
  if (areas.empty()) return {};
  const auto colour =
      std::bit_cast<Rgba>(std::ranges::max_element(areas, {}, [](const auto& area) { return area.second; })->first);
  std::vector<Rect> cells = findRectangles(sheet, [colour](Rgba pixel) { return pixel != colour; });
  std::erase_if(cells, [&](Rect cell) {
    return std::min(cell.w, cell.h) < smallestFrameSide || !hasInk(sheet, cell) ||
           shareOfEdge(sheet, widened(cell, 1), [&](Rgba pixel) { return pixel == colour; }) < 0.45f;
  });
  // Lines round a solid fill are the outline of a drawing.
  const auto airy = std::ranges::count_if(
      cells, [&](Rect cell) { return shareOfEdge(sheet, cell, [](Rgba pixel) { return pixel.a == 0; }) > 0.3f; });
  if (airy < 3 || 2 * airy < std::ssize(cells)) return {};
  RuledCells ruled{withoutPanels(std::move(cells), ink)};
  for (const InkPart& part : ink.parts) {
    if (sheet.at(part.box.x, part.box.y) == colour) ruled.corners.push_back({part.box.x, part.box.y});
  }
  return ruled;
}

}  // namespace fb
