#include "slicing/grids/guides.hpp"

#include <vector>

#include "base/cancellation.hpp"
#include "slicing/grids/cell_outlines.hpp"
#include "slicing/grids/cell_rims.hpp"

namespace fb {
namespace {

constexpr int thickestGuide = 4;

/// The cells between guide lines along one axis.
struct GuideAxis {
  int cell = 0, offset = 0, spacing = 0;
  int cells = 1;
  int frame = 0;  ///< The thickness of the line before the first cell.
};

/// Allows a few stray pixels, which hand-drawn lines have.
bool isAllOf(const Bitmap& sheet, Rect line, Rgba colour) {
  checkpoint(static_cast<std::size_t>(line.w) * line.h);
  int strays = line.w * line.h / 32;
  for (int y = line.y; y < line.y + line.h; ++y) {
    for (int x = line.x; x < line.x + line.w; ++x) {
      if (sheet.at(x, y) != colour && --strays < 0) return false;
    }
  }
  return true;
}

/// The ink lies from `start` to `end` of `length`. None if the lines are thick or uneven.
template <class IsLine>
std::optional<GuideAxis> guideAxisOf(int start, int end, int length, IsLine isLine) {
  std::vector<std::pair<int, int>> spaces;
  const bool framed = isLine(start);
  int from = framed ? start : 0;
  for (int at = start; at < end; ++at) {
    if (!isLine(at)) continue;
    if (at > from) spaces.emplace_back(from, at);
    from = at + 1;
  }
  if (from < end || (!framed && from < length)) spaces.emplace_back(from, length);
  if (spaces.empty()) return std::nullopt;
  const auto [offset, firstEnd] = spaces.front();
  const int spacing = spaces.size() > 1 ? spaces[1].first - firstEnd : std::max(0, offset - start);
  const GuideAxis ruling{firstEnd - offset, offset, spacing, static_cast<int>(spaces.size()),
                         framed ? offset - start : 0};
  if (spacing > thickestGuide || ruling.cell < 3 * spacing) return std::nullopt;
  for (int i = 0; i < ruling.cells; ++i) {
    const int expected = offset + (i * (ruling.cell + spacing));
    if (spaces[i] != std::pair(expected, expected + ruling.cell)) return std::nullopt;
  }
  return ruling;
}

std::optional<Guides> guidesOfColour(const Bitmap& sheet, Rect inked, Rgba colour) {
  const auto across = guideAxisOf(inked.x, inked.x + inked.w, sheet.width(),
                                  [&](int x) { return isAllOf(sheet, {x, inked.y, 1, inked.h}, colour); });
  if (!across) return std::nullopt;
  const auto down = guideAxisOf(inked.y, inked.y + inked.h, sheet.height(),
                                [&](int y) { return isAllOf(sheet, {inked.x, y, inked.w, 1}, colour); });
  if (!down || (across->frame > 0) != (down->frame > 0)) return std::nullopt;
  // One line alone may be part of a drawing.
  if (across->cells * down->cells < (across->frame > 0 ? 2 : 3)) return std::nullopt;
  const Grid grid{{across->cell, down->cell}, {across->offset, down->offset}, {across->spacing, down->spacing}};
  // Outlined tiles that touch have lines too, but twice as thick between them than round them, and no room inside.
  const auto isDoubled = [](const GuideAxis& axis) { return axis.frame > 0 && 2 * axis.frame == axis.spacing; };
  if ((isDoubled(*across) || isDoubled(*down)) && !holdsLooseDrawings(sheet, grid)) return std::nullopt;
  return Guides{grid, colour};
}

}  // namespace

std::optional<Guides> findGuides(const Bitmap& sheet, Rect inked) {
  if (const auto outlines = findCellOutlines(sheet, inked)) return outlines;
  // The first line that is all one colour gives the colour.
  for (int i = 0; i < std::max(inked.w, inked.h); ++i) {
    for (const Rect whole : {Rect{inked.x + i, inked.y, 1, inked.h}, Rect{inked.x, inked.y + i, inked.w, 1}}) {
      const Rect line = intersection(whole, inked);
      if (isEmpty(line)) continue;
      const Rgba colour = sheet.at(line.x, line.y);
      if (colour.a != 0 && isAllOf(sheet, line, colour)) return guidesOfColour(sheet, inked, colour);
    }
  }
  return std::nullopt;
}

}  // namespace fb
