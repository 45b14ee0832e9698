#pragma once

#include "image/image_file.hpp"
#include "support/test_files.hpp"

namespace support {

/// A sheet in which each cell holds a figure of its own colour and height. The last `empty` cells have none.
inline fb::Bitmap figureSheet(int columns, int rows, int cell = 16, int empty = 0) {
  fb::Bitmap sheet({columns * cell, rows * cell});
  for (int number = 0; number < (columns * rows) - empty; ++number) {
    const int x = (number % columns) * cell;
    const int y = (number / columns) * cell;
    const int height = (cell / 2) + (number % 4);
    const fb::Rgba colour{static_cast<std::uint8_t>(40 + (number * 37 % 200)),
                          static_cast<std::uint8_t>(250 - (number * 11 % 200)), 90, 255};
    sheet.fill({x + (cell / 4), y + cell - 1 - height, cell / 2, height}, colour);
    sheet.fill({x + (cell / 2), y + cell - height, (cell / 4) + 2, 2}, {255, 255, 255, 255});
  }
  return sheet;
}

inline fb::Path writeSheet(const fb::Path& file, const fb::Bitmap& sheet) {
  writeText(file, fb::encodePng(sheet));
  return file;
}

}  // namespace support
