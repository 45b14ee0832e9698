// A small top-down character in parts. Its rows face down, left, right and up, and each has four steps.
#pragma once

#include "support/test_sheets.hpp"

namespace support {

constexpr int layeredCell = 32;
constexpr fb::Rgba tunicColour{60, 110, 200, 255}, faceColour{240, 190, 150, 255}, capColour{220, 50, 60, 255},
    helmetColour{250, 210, 40, 255}, bladeColour{200, 250, 250, 255};

/// Where, in every cell, the sword crosses the body and a hat sits on the head.
constexpr fb::Point whereSwordCrosses{16, 19}, whereHatSits{16, 6};

/// Fills the rectangle in each cell. `stride` moves it sideways with the steps.
inline void fillEachCell(fb::Bitmap& sheet, fb::Rect rect, fb::Rgba colour, int stride = 0) {
  for (int row = 0; row * layeredCell < sheet.height(); ++row) {
    for (int column = 0; column * layeredCell < sheet.width(); ++column) {
      const int x = (column * layeredCell) + rect.x + (stride * std::array{0, 1, 0, -1}[column % 4]);
      sheet.fill({x, (row * layeredCell) + rect.y, rect.w, rect.h}, colour);
    }
  }
}

inline fb::Bitmap partSheet(fb::Rect rect, fb::Rgba colour) {
  fb::Bitmap sheet({4 * layeredCell, 4 * layeredCell});
  fillEachCell(sheet, rect, colour);
  return sheet;
}

inline fb::Bitmap bodySheet() {
  fb::Bitmap sheet = partSheet({10, 14, 12, 11}, tunicColour);
  fillEachCell(sheet, {11, 5, 10, 9}, faceColour);
  fillEachCell(sheet, {12, 25, 3, 5}, {70, 50, 40, 255}, 1);
  fillEachCell(sheet, {17, 25, 3, 5}, {70, 50, 40, 255}, -1);
  return sheet;
}

/// Writes `body.png`, `hat_cap.png`, `hat_helmet.png` and `sword.png`, and returns them in that order.
inline std::vector<fb::Path> writeLayeredArt(const fb::Path& folder) {
  std::filesystem::create_directories(folder);
  return {writeSheet(folder / "body.png", bodySheet()),
          writeSheet(folder / "hat_cap.png", partSheet({10, 4, 12, 4}, capColour)),
          writeSheet(folder / "hat_helmet.png", partSheet({10, 2, 12, 7}, helmetColour)),
          writeSheet(folder / "sword.png", partSheet({5, 18, 22, 3}, bladeColour))};
}

}  // namespace support
