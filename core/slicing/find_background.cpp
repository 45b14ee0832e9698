#include <cstdint>

#include "base/cancellation.hpp"
#include "image/rows.hpp"
#include "slicing/detect.hpp"
#include "slicing/guides.hpp"

namespace fb {
namespace {

/// Visits the pixels round each cell in the first row and column of a grid, which is a large enough sample.
template <class Visit>
void forEachRimPixel(const Bitmap& sheet, const Grid& grid, Visit visit) {
  const auto visitRim = [&](Rect area) {
    for (int x = area.x; x < area.x + area.w; ++x) {
      checkpoint(2);
      for (const int y : {area.y, area.y + area.h - 1}) visit(sheet.at(x, y));
    }
    for (int y = area.y; y < area.y + area.h; ++y) {
      checkpoint(2);
      for (const int x : {area.x, area.x + area.w - 1}) visit(sheet.at(x, y));
    }
  };
  const int columns = grid.columns(sheet.size()), rows = grid.rows(sheet.size());
  for (int column = 0; column < columns; ++column) visitRim(grid.rect(column, 0));
  for (int row = 1; row < rows; ++row) visitRim(grid.rect(0, row));
}

double shareOfRims(const Bitmap& sheet, const Grid& grid, Rgba colour) {
  std::int64_t matching = 0, all = 0;
  forEachRimPixel(sheet, grid, [&](Rgba pixel) {
    matching += pixel == colour;
    ++all;
  });
  return static_cast<double>(matching) / static_cast<double>(all);
}

/// Returns the colour of more than half of the rims. Boyer and Moore's vote finds it without a count for each colour.
std::optional<Rgba> majorityOfRims(const Bitmap& sheet, const Grid& grid) {
  Rgba leader;
  std::int64_t lead = 0;
  forEachRimPixel(sheet, grid, [&](Rgba pixel) {
    if (lead == 0) leader = pixel;
    lead += pixel == leader ? 1 : -1;
  });
  return shareOfRims(sheet, grid, leader) > 0.5 ? std::optional(leader) : std::nullopt;
}

}  // namespace

std::optional<Background> findBackgroundColour(const Bitmap& sheet) {
  if (!allPixels(sheet, [](Rgba pixel) { return pixel.a != 0; }) || isOneColour(sheet)) return std::nullopt;
  Grid cells{sheet.size()};
  if (const auto guides = findGuides(sheet, sheet.bounds())) {
    // Lines of a colour that goes on into the cells are only gaps in the background.
    if (shareOfRims(sheet, guides->grid, guides->colour) < 0.05) cells = guides->grid;
  }
  const auto background = majorityOfRims(sheet, cells);
  return background && background->a == 255 ? std::optional<Background>(*background) : std::nullopt;
}

}  // namespace fb
