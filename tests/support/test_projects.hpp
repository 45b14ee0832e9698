#pragma once

#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"
#include "model/sheet_pixels.hpp"
#include "support/test_sheets.hpp"

namespace support {

/// A project of one sheet that exists only in memory.
struct Drawn {
  explicit Drawn(fb::Bitmap bitmap, int cell = 16)
      : sheet(addSheet(project,
                       {.image = "/art/sheet.png", .size = bitmap.size(), .grid = fb::Grid{.cell = {cell, cell}}})) {
    pixels[sheet] = std::make_shared<const fb::Bitmap>(std::move(bitmap));
  }

  std::vector<fb::CellRef> cells(const std::vector<int>& numbers) const {
    std::vector<fb::CellRef> all(numbers.size());
    std::ranges::transform(numbers, all.begin(), [&](int number) {
      return fb::CellRef{sheet, cellByNumber(*project.findSheet(sheet), number)};
    });
    return all;
  }
  fb::Motion& clip(std::string_view name, const std::vector<int>& numbers) {
    return *project.editMotion(addClip(project, name, cells(numbers)));
  }

  fb::Project project;
  fb::SheetId sheet;
  fb::SheetPixels pixels;
};

/// A strip of one striped figure in 16-pixel cells, moved in each by that much.
inline fb::Bitmap shiftedFigures(const std::vector<fb::Point>& shifts) {
  fb::Bitmap strip({static_cast<int>(shifts.size()) * 16, 16});
  for (int cell = 0; cell < std::ssize(shifts); ++cell) {
    for (int i = 0; i < 6 * 10; ++i) {
      const auto shade = static_cast<std::uint8_t>(i * 4);
      strip.at((cell * 16) + 5 + (i % 6) + shifts[cell].x, 4 + (i / 6) + shifts[cell].y) = {shade, 80, 200, 255};
    }
  }
  return strip;
}

}  // namespace support
