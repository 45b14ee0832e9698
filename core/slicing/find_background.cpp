#include <bit>
#include <map>

#include "base/cancellation.hpp"
#include "image/rows.hpp"
#include "slicing/detect.hpp"
#include "slicing/guides.hpp"

namespace fb {
namespace {

class ColourTally {
 public:
  void add(Rgba colour) {
    ++counts_[std::bit_cast<std::uint32_t>(colour)];
    ++total_;
  }

  void addRim(const Bitmap& sheet, Rect area) {
    checkpoint(std::size_t{16} * (area.w + area.h));
    for (int x = area.x; x < area.x + area.w; ++x) {
      for (const int y : {area.y, area.y + area.h - 1}) add(sheet.at(x, y));
    }
    for (int y = area.y; y < area.y + area.h; ++y) {
      for (const int x : {area.x, area.x + area.w - 1}) add(sheet.at(x, y));
    }
  }

  Rgba commonest() const {
    return std::bit_cast<Rgba>(std::ranges::max_element(counts_, {}, [](auto& entry) { return entry.second; })->first);
  }

  double share(Rgba colour) const {
    const auto found = counts_.find(std::bit_cast<std::uint32_t>(colour));
    return found == counts_.end() ? 0 : 1.0 * found->second / total_;
  }

 private:
  std::map<std::uint32_t, int> counts_;
  int total_ = 0;
};

/// Tallies the rims of the cells in the first row and column, which is a large enough sample.
ColourTally cellRims(const Bitmap& sheet, const Grid& grid) {
  ColourTally rims;
  for (int column = 0; column < grid.columns(sheet.size()); ++column) rims.addRim(sheet, grid.rect(column, 0));
  for (int row = 1; row < grid.rows(sheet.size()); ++row) rims.addRim(sheet, grid.rect(0, row));
  return rims;
}

}  // namespace

std::optional<Rgba> findBackgroundColour(const Bitmap& sheet) {
  if (sheet.pixels().empty() || !allPixels(sheet, [](Rgba pixel) { return pixel.a != 0; })) return std::nullopt;
  ColourTally rim;
  rim.addRim(sheet, sheet.bounds());
  if (const auto guides = findGuides(sheet, sheet.bounds())) {
    // Lines of a colour that goes on into the cells are only gaps in the background.
    ColourTally inner = cellRims(sheet, guides->grid);
    if (inner.share(guides->colour) < 0.05) rim = std::move(inner);
  }
  const Rgba background = rim.commonest();
  if (isOneColour(sheet) || background.a != 255 || rim.share(background) <= 0.5) return std::nullopt;
  return background;
}

}  // namespace fb
