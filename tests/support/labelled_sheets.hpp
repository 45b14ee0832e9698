// Sheets whose cells are known, ways to make more of them, and a judge of what detection finds.
#pragma once

#include <nlohmann/json.hpp>

#include <bit>
#include <fstream>
#include <map>
#include <random>
#include <set>

#include "image/background_colour.hpp"
#include "image/image_file.hpp"
#include "slicing/detect.hpp"

namespace support {

struct LabelledSheet {
  std::string name;  ///< `game/file`.
  fb::Bitmap pixels;
  fb::Slicing truth;
  std::optional<fb::Background> background;
};

inline fb::Bitmap withoutBackground(const fb::Bitmap& sheet, const std::optional<fb::Background>& background) {
  fb::Bitmap copy = sheet.clone();
  if (background) fb::clearBackgroundColour(copy, *background);
  return copy;
}

/// Calls `visit` with each sheet that `truth.json` in the folder lists.
template <class Visit>
void forEachCorpusSheet(const fb::Path& folder, Visit visit) {
  for (const auto& entry : nlohmann::json::parse(std::ifstream(folder / "truth.json"))) {
    const std::string file = entry["file"];
    LabelledSheet sheet{file.substr(file.find('/') + 1), fb::readImage(folder / file).value()};
    const auto point = [&](const char* name) { return fb::Point{entry[name][0], entry[name][1]}; };
    if (entry["kind"] == "grid") {
      sheet.truth.grid = {{point("cell").x, point("cell").y}, point("offset"), point("spacing")};
    } else {
      for (const auto& rect : entry["rects"]) sheet.truth.islands.push_back({rect[0], rect[1], rect[2], rect[3]});
    }
    if (entry.contains("key") && entry["key"].is_string())
      sheet.background = fb::parseHexColour(entry["key"].get<std::string>());
    visit(std::move(sheet));
  }
}

inline std::vector<fb::Rect> cellsOf(const fb::Slicing& slicing, fb::Size image) {
  std::vector<fb::Rect> cells = slicing.islands;
  for (int row = 0; slicing.grid && row < slicing.grid->rows(image); ++row) {
    for (int column = 0; column < slicing.grid->columns(image); ++column)
      cells.push_back(slicing.grid->rect(column, row));
  }
  return cells;
}

/// Every frame is found whole and alone and, on a grid, all cells have one size and one shift from the true cells.
inline bool isRight(const fb::Slicing& found, const fb::Slicing& truth, const fb::Bitmap& cleared) {
  const auto byInk = [&](const fb::Slicing& slicing) {
    std::map<std::array<int, 4>, fb::Rect> cells;
    for (const fb::Rect cell : cellsOf(slicing, cleared.size())) {
      const fb::Rect ink = fb::inkBounds(cleared, cell);
      if (!fb::isEmpty(ink)) cells[{ink.x, ink.y, ink.w, ink.h}] = cell;
    }
    return cells;
  };
  const auto wanted = byInk(truth), got = byInk(found);
  std::set<std::array<int, 4>> shifts;
  for (const auto& [ink, cell] : got) {
    if (!wanted.contains(ink)) return false;
    shifts.insert({cell.x - wanted.at(ink).x, cell.y - wanted.at(ink).y, cell.w, cell.h});
  }
  return got.size() == wanted.size() && (!truth.grid || shifts.size() == 1);
}

/// Detects as the product does: the background colour first.
inline bool isDetected(const LabelledSheet& sheet, std::string_view fileName = {}) {
  const fb::Detection found =
      fb::detectCells(withoutBackground(sheet.pixels, fb::findBackgroundColour(sheet.pixels)), fileName);
  return isRight(found.slicings.front(), sheet.truth, withoutBackground(sheet.pixels, sheet.background));
}

struct Layout {
  int margin = 0, gap = 0;
  bool spare = false;  ///< The canvas grows to a power of two.
};

/// The standard's distributions differ between libraries; the generator itself does not.
inline int below(int limit, std::mt19937& random) { return static_cast<int>(random() % limit); }

inline Layout randomLayout(std::mt19937& random) {
  if (below(3, random) == 0) return {.spare = true};
  const int gap = std::array{0, 1, 2, 4}[below(4, random)];
  return {std::array{gap, 1, 2, 5}[below(4, random)], gap};
}

/// Copies `cells`, which have one size, into a new transparent sheet.
inline LabelledSheet laidOut(const LabelledSheet& source, const std::vector<fb::Rect>& cells, int columns,
                             Layout layout) {
  const fb::Grid grid{{cells[0].w, cells[0].h}, {layout.margin, layout.margin}, {layout.gap, layout.gap}};
  const int count = static_cast<int>(cells.size());
  const fb::Rect last = grid.rect(columns - 1, (count - 1) / columns);
  const auto side = [&](int used) {
    return layout.spare ? static_cast<int>(std::bit_ceil(used + 1U)) : used + layout.margin;
  };
  LabelledSheet sheet{source.name, fb::Bitmap({side(last.x + last.w), side(last.y + last.h)}), {grid}};
  for (int i = 0; i < count; ++i) {
    const fb::Rect to = grid.rect(i % columns, i / columns);
    sheet.pixels.paste(source.pixels, cells[i], {to.x, to.y});
  }
  if (source.background) fb::clearBackgroundColour(sheet.pixels, *source.background);
  return sheet;
}

inline LabelledSheet relaid(const LabelledSheet& sheet, Layout layout) {
  const fb::Size size = sheet.pixels.size();
  return laidOut(sheet, cellsOf(sheet.truth, size), sheet.truth.grid->columns(size), layout);
}

}  // namespace support
