// Sheets of numbered figures, for revising.
#pragma once

#include <random>

#include "support/test_sheets.hpp"

namespace support {

constexpr int noFigure = -1;
using Figures = std::vector<std::vector<int>>;

/// All figures share a body, as the poses of one character do, and differ in their limbs. It fits 32x40.
inline void drawFigure(fb::Bitmap& sheet, fb::Point feet, int figure) {
  std::mt19937 random(figure + 1);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  sheet.fill({feet.x - 4, feet.y - 30, 8, 30}, {60, 90, 200, 255});
  for (int limb = 0; limb < 5; ++limb) {
    const int length = 5 + below(9);
    const int left = below(2) == 0 ? feet.x - length : feet.x;
    const int top = feet.y - 6 - below(30);
    sheet.fill({left, top, length, 5},
               {static_cast<std::uint8_t>(below(256)), static_cast<std::uint8_t>(below(256)), 40, 255});
  }
}

/// Each stands `lift` pixels above the bottom centre of its cell.
inline fb::Bitmap sheetOf(const Figures& rows, int cell = 48, int lift = 2) {
  const auto columns = static_cast<int>(std::ranges::max(rows, {}, &std::vector<int>::size).size());
  fb::Bitmap sheet({columns * cell, static_cast<int>(rows.size()) * cell});
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const fb::Point feet{(column * cell) + (cell / 2), ((row + 1) * cell) - lift};
      if (rows[row][column] != noFigure) drawFigure(sheet, feet, rows[row][column]);
    }
  }
  return sheet;
}

/// Gives the figure in that 48-pixel cell a belt buckle.
inline fb::Bitmap touchedUp(fb::Bitmap sheet, int column, int row) {
  sheet.fill({(column * 48) + 22, (row * 48) + 34, 3, 3}, {255, 255, 0, 255});
  return sheet;
}

inline Figures firstFigures() { return {{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}}; }

/// A change to `firstFigures`, and the numbers of the cells in which the figures 4 to 7 then are.
struct ArtRevision {
  const char* name;
  fb::Bitmap (*draw)();
  std::vector<int> cells;
  bool moves = true;
};

inline std::vector<ArtRevision> artRevisions() {
  return {
      {"Wider", [] { return sheetOf({{0, 1, 2, 3, 20, 21}, {4, 5, 6, 7}, {8, 9, 10, 11, 22}}); }, {6, 7, 8, 9}, false},
      {"Inserted", [] { return sheetOf({{0, 1, 2, 3}, {4, 20, 5, 6}, {7, 8, 9, 10}, {11}}); }, {4, 6, 7, 8}},
      {"RowsReordered", [] { return sheetOf({{8, 9, 10, 11}, {0, 1, 2, 3}, {4, 5, 6, 7}}); }, {8, 9, 10, 11}},
      {"Enlarged", [] { return sheetOf(firstFigures(), 64, 10); }, {4, 5, 6, 7}},
      {"MovedAndTouchedUp",
       [] { return touchedUp(sheetOf({{0, 1, 2, 3}, {4, 20, 6, 7}, {8, 9, 10, 11}, {21, 5}}), 1, 3); },
       {4, 13, 6, 7}},
      {"Redrawn", [] { return sheetOf({{0, 1, 2, 3}, {4, 20, 6, 7}, {8, 9, 10, 11}}); }, {4, 5, 6, 7}, false},
  };
}

inline void PrintTo(const ArtRevision& revision, std::ostream* out) { *out << revision.name; }

}  // namespace support
