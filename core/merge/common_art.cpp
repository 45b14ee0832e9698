#include "merge/common_art.hpp"

#include <fmt/format.h>

#include "edits/cell_edits.hpp"
#include "edits/drawings.hpp"
#include "edits/free_cells.hpp"
#include "merge/cell_tracing.hpp"

namespace fb {
namespace {

/// Another background colour changes every hash, but moves no drawing.
bool isOtherArt(const Sheet& a, const Sheet& b) {
  const bool comparable = a.drawings->contains(wholeSheet) && b.drawings->contains(wholeSheet);
  const bool repainted = comparable && a.drawings->at(wholeSheet) != b.drawings->at(wholeSheet);
  return a.size != b.size || a.source != b.source || (repainted && a.background == b.background);
}

std::optional<Rect> freeRectOf(const Sheet& sheet, int id) {
  const FreeCell* cell = findFreeCell(sheet, freeKey(id));
  return cell != nullptr ? std::optional(cell->rect) : std::nullopt;
}

/// Applies to `common` what `other` did to the free cells of `base`. Returns false if some of that had to be left out.
bool takeFreeCellEdits(Sheet& common, const Sheet& base, const Sheet& other) {
  const Sheet leader = common;
  const bool sameArt = !isOtherArt(other, leader);
  std::set<int> ids;
  for (const Sheet* sheet : {&base, &other}) {
    for (const FreeCell& cell : sheet->freeCells) ids.insert(cell.id);
  }
  std::set<int> replaced;
  bool complete = true;
  for (const int id : ids) {
    const auto was = freeRectOf(base, id), led = freeRectOf(leader, id), wanted = freeRectOf(other, id);
    if (wanted == was || wanted == led) continue;
    const bool applies = led == was && (sameArt || !was || !wanted);
    if (applies) replaced.insert(id);
    complete = complete && applies;
  }
  if (replaced.empty()) return complete;
  std::erase_if(common.freeCells, [&](const FreeCell& cell) { return replaced.contains(cell.id); });
  std::ranges::copy_if(other.freeCells, std::back_inserter(common.freeCells),
                       [&](const FreeCell& cell) { return replaced.contains(cell.id); });
  sortFreeCells(common);
  for (const int id : replaced) common.drawings.edit().erase(freeKey(id));
  return complete;
}

/// Applies to `common` what `other` has set aside and brought back. What one of the merged cells holds is not set
/// aside.
void takeSetAsideEdits(Sheet& common, const Sheet& base, const Sheet& other) {
  const auto has = [](const Sheet& sheet, Rect rect) {
    return std::ranges::find(sheet.setAside, rect) != sheet.setAside.end();
  };
  if (other.setAside == base.setAside) return;
  std::erase_if(common.setAside, [&](Rect rect) { return has(base, rect) && !has(other, rect); });
  for (const Rect rect : other.setAside) {
    if (has(base, rect) || has(common, rect)) continue;
    const auto holdsIt = [&](const FreeCell& cell) { return intersection(cell.rect, rect) == rect; };
    if (std::ranges::none_of(common.freeCells, holdsIt)) common.setAside.push_back(rect);
  }
}

bool isCutAlike(const Sheet& a, const Sheet& b) {
  return a.cutByHand == b.cutByHand && a.grid == b.grid && a.setAside == b.setAside &&
         std::ranges::equal(a.freeCells, b.freeCells, {}, &FreeCell::rect, &FreeCell::rect);
}

/// Moves one sheet of all three versions onto the cells of the side that leads, which is the one with the newer art, or
/// else with the newer grid.
class SheetAligner {
 public:
  SheetAligner(Versions<Project>& versions, SheetId id, MergeReport& report)
      : base_(versions.base),
        id_(id),
        old_(*(base_.findSheet(id) != nullptr ? base_ : versions.theirs).findSheet(id)),
        theirsLeads_(newnessOf(*versions.theirs.findSheet(id)) > newnessOf(*versions.ours.findSheet(id))),
        leader_(theirsLeads_ ? versions.theirs : versions.ours),
        other_(theirsLeads_ ? versions.ours : versions.theirs),
        common_(*leader_.findSheet(id)),
        report_(report) {}

  Sheet run() {
    const Sheet other = *other_.findSheet(id_);
    mergeCells(other);
    move(leader_, {});
    const bool otherIsAsBase = !isOtherArt(other, old_) && other.grid == old_.grid;
    if (!otherIsAsBase) move(other_, {});
    CellTrace known;
    if (base_.findSheet(id_) != nullptr)
      known = move(base_, witnessedMoves(!isOtherArt(other, common_) && !otherIsAsBase));
    std::erase_if(known, [&](const auto& move) { return cellRect(old_, move.first) != cellRect(other, move.first); });
    if (otherIsAsBase) move(other_, known);
    return std::move(common_);
  }

 private:
  int newnessOf(const Sheet& sheet) const {
    return (isOtherArt(sheet, old_) ? 2 : 0) + (sheet.grid != old_.grid ? 1 : 0);
  }

  void mergeCells(const Sheet& other) {
    const auto conflict = [&](const char* what) {
      report_.conflicts.push_back(fmt::format("sheet \"{}\", {}: both sides changed it; kept {}", sheetName(common_),
                                              what, theirsLeads_ ? "theirs" : "ours"));
    };
    if (isOtherArt(other, old_) && isOtherArt(other, common_)) return conflict("image");
    if (other.grid != old_.grid && other.grid != common_.grid) return conflict("slicing");
    if (hasFixedCells(common_)) return;
    if (!isCutAlike(other, old_))
      common_.cutByHand = other.cutByHand || (common_.cutByHand && !isCutAlike(common_, old_));
    if (!takeFreeCellEdits(common_, old_, other)) conflict("slicing");
    takeSetAsideEdits(common_, old_, other);
  }

  /// A frame that a side has kept shows where its drawing went, as that side saw it in the image.
  CellTrace witnessedMoves(bool otherWitnessesToo) const {
    CellTrace moves;
    for (const Project* side : {&leader_, &other_}) {
      if (side == &other_ && !otherWitnessesToo) break;
      for (const Shared<Clip>& clip : base_.clips) {
        const Clip* kept = side->findClip(clip->id);
        if (kept == nullptr) continue;
        const IdIndex<FrameId> frames(kept->motion.frames);
        for (const Frame& frame : clip->motion.frames) {
          const auto position = frame.cell.sheet == id_ ? frames.find(frame.id) : std::nullopt;
          if (position && kept->motion.frames[*position].cell.sheet == id_)
            moves.emplace(frame.cell.key, kept->motion.frames[*position].cell.key);
        }
      }
    }
    return moves;
  }

  /// Returns `own` with the common cells. It keeps all else, which is merged like any value.
  Sheet withCommonCells(const Sheet& own) const {
    Sheet sheet = own;
    sheet.size = common_.size;
    sheet.grid = common_.grid;
    sheet.source = common_.source;
    sheet.drawings = common_.drawings;
    sheet.freeCells = common_.freeCells;
    sheet.freeIndex = common_.freeIndex;
    sheet.setAside = common_.setAside;
    sheet.cutByHand = common_.cutByHand;
    if (isOtherArt(own, common_)) sheet.newDrawings = common_.newDrawings;
    for (FreeCell& cell : sheet.freeCells) {
      const FreeCell* was = findFreeCell(own, freeKey(cell.id));
      if (was != nullptr && was->rect == cell.rect && !isOtherArt(own, common_)) cell = *was;
      if (was != nullptr) cell.file = was->file;
    }
    return sheet;
  }

  CellTrace move(Project& project, CellTrace known) {
    const Sheet from = *project.findSheet(id_);
    common_.recheck = common_.recheck || (&project != &base_ && from.recheck);
    return isOtherArt(from, common_) ? moveToOtherArt(project, from, std::move(known))
                                     : moveToOtherCells(project, from, std::move(known));
  }

  CellTrace moveToOtherArt(Project& project, const Sheet& from, CellTrace known) {
    Sheet to = withCommonCells(from);
    CellTrace trace = traceByDrawing(from, to, shownCells(project, id_), std::move(known));
    const bool lends = &project != &base_;
    if (lends && !hasFixedCells(to)) prepareRecheckOfGuesses(from, to, trace);
    const Revision revision = revisionOfTrace(from, to, trace);
    moveFramesToNewCells(project, revision);
    for (const Move& moved : revision.moves) {
      if (lends && lendFingerprint(from, moved.from, *moved.to, to, moved.map)) common_.recheck = true;
    }
    return trace;
  }

  /// Leaves a drawing that has changed as the recheck needs it, to find it as any revision would: in its old free cell,
  /// and with the new drawings unknown, since a known one is never taken for another.
  void prepareRecheckOfGuesses(const Sheet& from, Sheet& to, const CellTrace& trace) {
    bool anyGuess = false;
    for (const auto& [key, cell] : trace) {
      const auto old = from.drawings->find(key), now = to.drawings->find(cell);
      if (old == from.drawings->end()) continue;
      if (now != to.drawings->end() && (now->second.isUsed() || now->second.hash == old->second.hash)) continue;
      anyGuess = true;
      if (key == cell && findFreeCell(to, key) && findFreeCell(from, key))
        *findById(to.freeCells, key.column) = *findFreeCell(from, key);
    }
    if (!anyGuess) return;
    std::set<std::uint64_t> oldHashes;
    for (const auto& [key, print] : *from.drawings) oldHashes.insert(print.hash);
    std::erase_if(common_.drawings.edit(), [&](const auto& each) {
      return each.first != wholeSheet && !each.second.isUsed() && !oldHashes.contains(each.second.hash);
    });
  }

  CellTrace moveToOtherCells(Project& project, const Sheet& from, CellTrace known) {
    const Sheet to = withCommonCells(from);
    // Where a cell is as it was, a frame that shows another one has been edited, and is no witness.
    std::erase_if(known, [&](const auto& seen) { return cellRect(from, seen.first) == cellRect(to, seen.first); });
    CellTrace trace = traceByPlace(from, to, shownCells(project, id_), std::move(known));
    redirect(project, trace);
    *project.editSheet(id_) = to;
    for (const auto& [key, cell] : trace) {
      const Rect old = cellRect(from, key).value_or(Rect{}), now = cellRect(to, cell).value_or(old);
      if (&project != &base_)
        lendFingerprint(from, key, cell, to, {.shift = toFloat(Point{old.x - now.x, old.y - now.y})});
    }
    return trace;
  }

  /// As when the artist slices a sheet anew, pivots and marks stay as they are.
  void redirect(Project& project, const CellTrace& trace) const {
    for (Shared<Clip>& clip : project.clips) {
      for (Frame& frame : clip.edit().motion.frames) {
        if (frame.cell.sheet == id_) frame.cell.key = trace.at(frame.cell.key);
      }
    }
  }

  /// Gives a cell that only this side uses the side's own fingerprint of it. Returns whether the cell needed one.
  bool lendFingerprint(const Sheet& from, CellKey key, CellKey cell, const Sheet& to, const CellMap& map) {
    const auto own = from.drawings->find(key);
    const auto present = common_.drawings->find(cell);
    if (own == from.drawings->end() || (present != common_.drawings->end() && present->second.isUsed())) return false;
    Fingerprint print = own->second;
    if (cell.row != CellKey::lostRow) {
      print.cell = cellSize(to, cell);
      if (!print.isBlank())
        print.ink = {print.ink.x + static_cast<int>(map.shift.x), print.ink.y + static_cast<int>(map.shift.y),
                     print.ink.w, print.ink.h};
      const bool fits = print.isBlank() || intersection(print.ink, {0, 0, print.cell.w, print.cell.h}) == print.ink;
      if (!fits || map.scale != PointF{1, 1} || !own->second.isUsed()) return true;
    }
    common_.drawings.edit()[cell] = std::move(print);
    return true;
  }

  Project& base_;
  SheetId id_;
  Sheet old_;  ///< The sheet of the base. If both sides added it, theirs stands in.
  bool theirsLeads_;
  Project &leader_, &other_;
  Sheet common_;
  MergeReport& report_;
};

/// As a save would, keeps a whole fingerprint only of the drawings that frames use.
Drawings drawingsInUse(const Drawings& drawings, const std::set<CellKey>& used) {
  Drawings kept;
  for (const auto& [key, print] : drawings) {
    if (used.contains(key)) {
      kept[key] = print;
    } else if (key.row != CellKey::lostRow && !print.isBlank()) {
      kept[key] = {.hash = print.hash};
    }
  }
  return kept;
}

}  // namespace

CommonArt moveOntoCommonArt(Versions<Project>& versions, MergeReport& report) {
  CommonArt art;
  for (const Shared<Sheet>& sheet : std::vector(versions.ours.sheets)) {
    if (versions.theirs.findSheet(sheet->id)) art[sheet->id] = SheetAligner(versions, sheet->id, report).run();
  }
  return art;
}

void restoreDrawings(Project& merged, const CommonArt& art, const Versions<Project>& versions) {
  for (Shared<Sheet>& shared : merged.sheets) {
    Sheet& sheet = shared.edit();
    const Project& holder = versions.ours.findSheet(sheet.id) != nullptr ? versions.ours : versions.theirs;
    const Sheet& known = art.contains(sheet.id) ? art.at(sheet.id) : *holder.findSheet(sheet.id);
    sheet.drawings = drawingsInUse(*known.drawings, shownCells(merged, sheet.id));
    sheet.recheck = known.recheck;
  }
}

}  // namespace fb
