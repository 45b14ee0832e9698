#include "import/row_clips.hpp"

#include <fmt/format.h>

#include <set>

#include "edits/clip_edits.hpp"
#include "edits/free_cells.hpp"
#include "import/source/frame_names.hpp"
#include "import/source/frame_numbers.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {
namespace {

bool isUnderFreeCell(const Sheet& sheet, CellKey key, const Bitmap& pixels) {
  if (sheet.freeCells.empty()) return false;
  const Rect ink = inkBounds(pixels, *cellRect(sheet, key));
  const Point middle{ink.x + (ink.w / 2), ink.y + (ink.h / 2)};
  return cellAt(sheet, middle) != key;
}

/// The cells that have ink, by the number of their line. The lines of free cells come after the grid's.
std::map<int, std::vector<CellRef>> inkedLines(const Sheet& sheet, const Bitmap& pixels, Lines lines) {
  const bool rows = lines == Lines::Rows;
  std::map<int, std::vector<CellRef>> found;
  std::vector<CellKey> freeKeys;
  std::vector<Rect> freeRects;
  for (const CellKey key : inkedCells(sheet, pixels)) {
    if (key.row == CellKey::freeRow) {
      const Rect rect = *cellRect(sheet, key);
      freeKeys.push_back(key);
      freeRects.push_back(rows ? rect : Rect{rect.y, rect.x, rect.h, rect.w});
    } else if (!isUnderFreeCell(sheet, key, pixels)) {
      found[rows ? key.row : key.column].push_back({sheet.id, key});
    }
  }
  int number = found.empty() ? 0 : found.rbegin()->first + 1;
  for (const auto& line : rowsOfCells(freeRects)) {
    std::vector<CellRef>& cells = found[number++];
    for (const std::size_t i : line) cells.push_back({sheet.id, freeKeys[i]});
  }
  return found;
}

/// An empty file is a frame too: the artist put it there.
std::vector<ClipId> addNamedClips(Project& project, const Sheet& sheet) {
  std::vector<ClipId> clips;
  for (const FrameGroup& group : groupFrames(sheetFiles(sheet))) {
    std::vector<CellRef> cells;
    cells.reserve(group.members.size());
    for (const std::size_t i : group.members) cells.push_back({sheet.id, freeKey(sheet.freeCells[i].id)});
    clips.push_back(addClip(project, group.name, cells));
    std::vector<Frame>& frames = project.clips.back().edit().motion.frames;
    for (std::size_t i = 0; i < frames.size(); ++i) {
      const Path& file = sheet.freeCells[group.members[i]].file;
      frames[i].duration = delayInName(utf8(file.stem())).value_or(frames[i].duration);
    }
  }
  return clips;
}

/// The mean share of ink that differs between a cell of `cells` and the one a `step` on; none without such a pair.
std::optional<double> neighbourDifference(const Sheet& sheet, const Bitmap& pixels, const std::set<CellKey>& cells,
                                          CellKey step) {
  double inked = 0;
  double different = 0;
  for (const CellKey key : cells) {
    const CellKey next{key.row + step.row, key.column + step.column};
    if (!cells.contains(next)) continue;
    const Rect a = intersection(*cellRect(sheet, key), pixels.bounds());
    const Rect b = intersection(*cellRect(sheet, next), pixels.bounds());
    for (int y = 0; y < b.h; ++y) {
      for (int x = 0; x < b.w; ++x) {
        const Rgba p = pixels.at(a.x + x, a.y + y);
        const Rgba q = pixels.at(b.x + x, b.y + y);
        if (p.a == 0 && q.a == 0) continue;
        ++inked;
        if (p != q) ++different;
      }
    }
  }
  return inked > 0 ? std::optional(different / inked) : std::nullopt;
}

/// True if every column is filled from the top, and the columns differ in length.
bool emptyCellsPadColumns(const std::set<CellKey>& cells) {
  std::map<int, int> lengths;
  for (const CellKey key : cells) {
    if (key.row != lengths[key.column]++) return false;
  }
  return std::ranges::any_of(lengths, [&](const auto& column) { return column.second != lengths.begin()->second; });
}

}  // namespace

std::vector<ClipId> addRowClips(Project& project, SheetId sheet, const Bitmap& pixels, Lines lines) {
  const Sheet* found = project.findSheet(sheet);
  if (found == nullptr) return {};
  if (isLooseFrames(*found)) return addNamedClips(project, *found);

  const auto inked = inkedLines(*found, pixels, lines);
  const std::string file = utf8(found->image.stem());
  const std::string prefix = (project.sheets.size() > 1 ? file + "_" : "") + (lines == Lines::Rows ? "row" : "column");
  std::vector<ClipId> clips;
  clips.reserve(inked.size());
  for (const auto& [line, cells] : inked) {
    clips.push_back(addClip(project, inked.size() == 1 ? file : fmt::format("{}_{}", prefix, line + 1), cells));
  }
  return clips;
}

Lines likelyLines(const Sheet& sheet, const Bitmap& pixels) {
  if (isLooseFrames(sheet)) return Lines::Rows;
  const auto columns = inkedLines(sheet, pixels, Lines::Columns);
  if (columns.size() == 1 && columns.begin()->second.size() > 1) return Lines::Columns;

  std::set<CellKey> cells;
  for (const auto& [number, column] : columns) {
    for (const CellRef cell : column) {
      if (cell.key.row >= 0) cells.insert(cell.key);
    }
  }
  if (!emptyCellsPadColumns(cells)) return Lines::Rows;
  const auto down = neighbourDifference(sheet, pixels, cells, {.row = 1});
  const auto across = neighbourDifference(sheet, pixels, cells, {.column = 1});
  constexpr double clearly = 0.9;  // Rows are far more common, so a near tie goes to them.
  return down && across && *down < clearly * *across ? Lines::Columns : Lines::Rows;
}

}  // namespace fb
