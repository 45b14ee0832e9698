// Sheets in the layouts of the Liberated Pixel Cup and RPG Maker.
#pragma once

#include <string_view>

#include "support/test_sheets.hpp"

namespace support {

/// Draws a figure that faces `u`, `d`, `l` or `r`. Its sides mirror each other, and its stride grows with `step`.
inline void drawWalker(fb::Bitmap& sheet, fb::Rect cell, char facing, int step, int character = 0) {
  const fb::Rgba coat{static_cast<std::uint8_t>(30 + (character * 70)), 90, 200, 255};
  const int middle = cell.x + (cell.w / 2), top = cell.y + (cell.h / 4);
  sheet.fill({middle - 3, top, 6, cell.h / 2}, coat);
  sheet.fill({middle - 2 - (step % 3), top + (cell.h / 2), 4 + (2 * (step % 3)), 3}, coat);
  if (facing != 'u')
    sheet.fill({middle + (facing == 'l' ? -9 : 0) + (facing == 'd' ? -4 : 0), top, 9, 6}, {240, 200, 160, 255});
}

/// `facings` has a letter for each row of a character, and a character is `steps` columns wide.
inline fb::Bitmap walkerSheet(fb::Size cell, std::string_view facings, int steps, fb::Size characters = {1, 1}) {
  const int rows = static_cast<int>(facings.size());
  fb::Bitmap sheet({cell.w * steps * characters.w, cell.h * rows * characters.h});
  for (int row = 0; row < rows * characters.h; ++row) {
    for (int column = 0; column < steps * characters.w; ++column) {
      drawWalker(sheet, {column * cell.w, row * cell.h, cell.w, cell.h}, facings[row % rows], column % steps,
                 column / steps);
    }
  }
  return sheet;
}

inline fb::Bitmap lpcSheet(bool extended = false) {
  std::vector<fb::Size> actions{{7, 4}, {8, 4}, {9, 4}, {6, 4}, {13, 4}, {6, 1}};
  if (extended)
    actions.insert(actions.end(), {{6, 1}, {2, 4}, {5, 4}, {3, 4}, {3, 4}, {8, 4}, {2, 4}, {13, 4}, {6, 4}});
  fb::Bitmap sheet({832, extended ? 3456 : 1344});
  int top = 0;
  for (const fb::Size cells : actions) {
    const fb::Bitmap action = walkerSheet({64, 64}, cells.h == 4 ? "uldr" : "d", cells.w);
    sheet.paste(action, action.bounds(), {0, top});
    top += action.height();
  }
  return sheet;
}

}  // namespace support
