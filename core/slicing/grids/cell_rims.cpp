#include "slicing/grids/cell_rims.hpp"

#include <bit>
#include <cstdint>

#include "base/cancellation.hpp"

namespace fb {

std::vector<Rgba> rimPixels(const Bitmap& sheet, const Grid& grid) {
  constexpr std::int64_t enough = 4096;
  const int columns = grid.columns(sheet.size()), rows = grid.rows(sheet.size());
  if (columns == 0 || rows == 0) return {};
  const std::int64_t perCell = std::int64_t{2} * (grid.cell.w + grid.cell.h), all = perCell * (columns + rows - 1);
  // An odd stride does not keep step with chequers.
  const std::int64_t stride = (all / enough) | 1;
  std::vector<Rgba> pixels;
  for (std::int64_t at = 0; at < all; at += stride) {
    const int index = static_cast<int>(at / perCell), along = static_cast<int>(at % perCell / 2);
    const Rect cell = index < columns ? grid.rect(index, 0) : grid.rect(0, index - columns + 1);
    const bool isFarSide = at % 2 == 1;
    pixels.push_back(along < cell.w ? sheet.at(cell.x + along, isFarSide ? cell.y + cell.h - 1 : cell.y)
                                    : sheet.at(isFarSide ? cell.x + cell.w - 1 : cell.x, cell.y + along - cell.w));
  }
  checkpoint(pixels.size());
  return pixels;
}

double shareOfColour(std::span<const Rgba> pixels, Rgba colour) {
  return static_cast<double>(std::ranges::count(pixels, colour)) / std::max<double>(1, pixels.size());
}

Rgba commonestColour(std::span<const Rgba> pixels) {
  std::vector<std::uint32_t> sorted;
  for (const Rgba pixel : pixels) sorted.push_back(std::bit_cast<std::uint32_t>(pixel));
  std::ranges::sort(sorted);
  std::pair<std::ptrdiff_t, std::uint32_t> best;
  for (auto run = sorted.begin(), end = run; run != sorted.end(); run = end) {
    end = std::upper_bound(run, sorted.end(), *run);
    best = std::max(best, {end - run, *run});
  }
  return std::bit_cast<Rgba>(best.second);
}

std::optional<Rgba> majorityColour(std::span<const Rgba> pixels) {
  const Rgba commonest = commonestColour(pixels);
  return shareOfColour(pixels, commonest) > 0.5 ? std::optional(commonest) : std::nullopt;
}

bool holdsLooseDrawings(const Bitmap& sheet, const Grid& grid) {
  std::vector<Rgba> rim = rimPixels(sheet, grid);
  std::ranges::replace_if(rim, [](Rgba pixel) { return pixel.a == 0; }, Rgba{});
  const auto background = majorityColour(rim);
  if (!background) return false;
  // Blank cells with a line round them are themselves the drawings.
  const Rect first = grid.rect(0, 0), last = grid.rect(grid.columns(sheet.size()) - 1, 0);
  for (int y = first.y; y < first.y + first.h; ++y) {
    checkpoint(last.x + last.w);
    for (int x = first.x; x < last.x + last.w; ++x) {
      const Rgba pixel = sheet.at(x, y);
      if (pixel.a != 0 && pixel != *background && grid.cellAt(sheet.size(), {x, y})) return true;
    }
  }
  return false;
}

}  // namespace fb
