// A sheet whose image is the file of another tool. Its free cell `n + 1` is that file's frame `n`.
#pragma once

#include "import/source/source.hpp"
#include "model/project.hpp"

namespace fb {

inline CellKey keyOfSourceFrame(int frame) { return freeKey(frame + 1); }
/// Returns the source's frame for a cell, or none if a source of `frames` frames has no such cell.
inline std::optional<int> sourceFrameOf(CellKey key, std::size_t frames) {
  const bool within = key.row == CellKey::freeRow && key.column >= 1 && std::cmp_less_equal(key.column, frames);
  return within ? std::optional(key.column - 1) : std::nullopt;
}

/// Gives the sheet the source's outline, cells and size. Returns its pixels, with the background colour cleared.
BitmapRef takeSource(Sheet& sheet, Source source);
/// A frame as the source has it, still without an id.
Frame frameOfSource(const Sheet& sheet, int number);
/// Appends a clip for each of `tags`, which belong to the sheet's source.
void addTagClips(Project& project, SheetId sheet, std::span<const SourceTag> tags);

}  // namespace fb
