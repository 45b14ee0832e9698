#include "edits/lost_drawings.hpp"

#include "base/box_index.hpp"
#include "image/fingerprinting.hpp"

namespace fb {
namespace {

/// Returns the cell of `fresh` for each lost drawing that it holds, alone or as something that `old` had set aside.
std::map<CellKey, CellKey> regainedDrawings(const Sheet& old, const Sheet& fresh, const Bitmap& pixels) {
  std::multimap<std::uint64_t, CellKey> lost;
  for (const auto& [key, print] : *old.drawings) {
    if (key.row == CellKey::lostRow && !print.isBlank()) lost.emplace(print.hash, key);
  }
  std::map<CellKey, CellKey> regained;
  if (lost.empty()) return regained;
  const auto offer = [&](Rect drawing, const FreeCell& cell) {
    const auto [first, last] = lost.equal_range(colourHashOf(pixels, drawing).hash);
    for (auto each = first; each != last; ++each) regained.emplace(each->second, freeKey(cell.id));
  };
  const BoxIndex setAside(old.setAside);
  for (const FreeCell& cell : fresh.freeCells) {
    offer(cell.rect, cell);
    for (const int i : setAside.overlapping(cell.rect)) {
      if (encloses(cell.rect, old.setAside[i])) offer(old.setAside[i], cell);
    }
  }
  return regained;
}

}  // namespace

void rememberLostDrawings(Project& project, const Project& before, SheetId id, const Bitmap& pixels) {
  std::map<CellKey, Rect> lost;
  for (std::size_t clip = 0; clip < project.clips.size(); ++clip) {
    const std::vector<Frame>& frames = project.clips[clip]->motion.frames;
    for (std::size_t i = 0; i < frames.size(); ++i) {
      if (frames[i].cell.sheet != id || frames[i].cell.key.row != CellKey::lostRow) continue;
      if (const auto rect = cellRect(before, before.clips[clip]->motion.frames[i].cell))
        lost[frames[i].cell.key] = *rect;
    }
  }
  for (const auto& [key, rect] : lost) project.editSheet(id)->drawings.edit()[key] = fingerprintOf(pixels, rect);
}

void giveBackDrawings(Project& project, const Sheet& old, const Sheet& fresh, const Bitmap& pixels) {
  const SheetId sheet = old.id;
  const std::map<CellKey, CellKey> regained = regainedDrawings(old, fresh, pixels);
  const auto isRegained = [&](const Frame& frame) {
    return frame.cell.sheet == sheet && regained.contains(frame.cell.key);
  };
  for (Shared<Clip>& clip : project.clips) {
    if (std::ranges::none_of(clip->motion.frames, isRegained)) continue;
    for (Frame& frame : clip.edit().motion.frames) {
      if (isRegained(frame)) frame.cell.key = regained.at(frame.cell.key);
    }
  }
  for (const auto& [lost, cell] : regained) project.editSheet(sheet)->drawings.edit().erase(lost);
}

}  // namespace fb
