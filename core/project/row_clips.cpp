#include "row_clips.hpp"

#include <fmt/core.h>

#include "clip_edits.hpp"
#include "sheet_pixels.hpp"

namespace fb {

std::vector<ClipId> addRowClips(Project& project, SheetId sheet, const Bitmap& pixels) {
  const Sheet* found = project.findSheet(sheet);
  if (found == nullptr) return {};
  std::map<int, std::vector<CellRef>> rows;
  for (const CellKey key : inkedCells(*found, pixels)) rows[key.row].push_back({sheet, key});

  const std::string file = utf8(found->image.stem());
  const std::string prefix = project.sheets.size() > 1 ? file + "_" : "";
  std::vector<ClipId> clips;
  clips.reserve(rows.size());
  for (const auto& [row, cells] : rows) {
    clips.push_back(addClip(project, rows.size() == 1 ? file : fmt::format("{}row_{}", prefix, row + 1), cells));
  }
  return clips;
}

}  // namespace fb
