#include "revision/reslicing.hpp"

#include <set>
#include <unordered_set>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "edits/cell_edits.hpp"
#include "edits/drawings.hpp"
#include "edits/free_cells.hpp"
#include "revision/slicing_candidates.hpp"

namespace fb {
namespace {

CellOrder cellOrderOf(const Sheet& sheet) {
  const int columns = sheet.grid ? sheet.grid->columns(sheet.size) : 0;
  return {columns, sheet.grid ? columns * sheet.grid->rows(sheet.size) : 0};
}

std::vector<Rect> rectsByNumber(const Sheet& sheet) {
  std::vector<Rect> rects(cellCount(sheet));
  for (int i = 0; i < std::ssize(rects); ++i) rects[i] = cellRect(sheet, cellByNumber(sheet, i)).value_or(Rect{});
  return rects;
}

struct SlicingTrial {
  SlicingCandidate candidate;
  std::vector<Match> matches;
  float score = 0;
  bool settled = false;  ///< So many drawings are unmoved in their cells that no other slicing is tried.
};

class Reslicer {
 public:
  Reslicer(const Sheet& old, const Bitmap& pixels) : old_(old), pixels_(pixels) {
    for (const auto& [key, print] : *old.drawings) {
      if (key != wholeSheet) entries_.push_back({key, {&print, cellNumber(old, key).value_or(noCell)}});
    }
    std::ranges::stable_sort(entries_, {},
                             [](const Entry& entry) { return static_cast<unsigned>(entry.drawing.number); });
  }

  Reslicing run() const {
    ProgressStage stage(0, 0.3);
    SlicingTrial best = judge(sameSlicing(old_, pixels_));
    if (best.settled) return outcome(best);
    // The artist chose these cells and the image has kept its size, so another slicing must win clearly.
    if (old_.size == pixels_.size()) best.score += 0.5F + (0.1F * best.score);
    stage.next(0.6);
    std::vector<SlicingCandidate> candidates = promising(otherSlicings(old_, best.candidate.sheet, pixels_));
    stage.next(1);
    for (SlicingCandidate& candidate : candidates) {
      const auto step = ProgressStage::step(&candidate - candidates.data(), candidates.size());
      SlicingTrial trial = judge(std::move(candidate));
      if (trial.score > best.score + 0.01F) best = std::move(trial);
    }
    return outcome(best);
  }

 private:
  struct Entry {
    CellKey key;
    OldDrawing drawing;
  };

  /// Hashes are quick and likeness is slow, so slicings that find far fewer hashes than another are not judged.
  std::vector<SlicingCandidate> promising(std::vector<SlicingCandidate> candidates) const {
    std::vector<std::ptrdiff_t> hits;
    for (const SlicingCandidate& candidate : candidates) {
      std::unordered_set<std::uint64_t> found;
      for (const Rect rect : rectsByNumber(candidate.sheet)) found.insert(colourHashOf(pixels_, rect).hash);
      hits.push_back(std::ranges::count_if(
          entries_, [&](const Entry& entry) { return found.contains(entry.drawing.print->hash); }));
    }
    std::vector<SlicingCandidate> kept;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (hits[i] >= std::ranges::max(hits) / 2) kept.push_back(std::move(candidates[i]));
    }
    return kept;
  }

  int cellAtSamePlace(CellKey key, const SlicingCandidate& candidate) const {
    const Sheet& sheet = candidate.sheet;
    const auto rect = cellRect(old_, key);
    if (!rect) return noCell;
    const bool keepsKey =
        key.row == CellKey::freeRow ? candidate.keepsIds && !sheet.freeCells.empty() : sheet.grid.has_value();
    checkpoint(64 + (keepsKey ? 0 : sheet.freeCells.size()));  // `cellAt` searches the free cells.
    const auto samePlace = keepsKey ? key : cellAt(sheet, {rect->x + (rect->w / 2), rect->y + (rect->h / 2)});
    return samePlace ? cellNumber(sheet, *samePlace).value_or(noCell) : noCell;
  }

  SlicingTrial judge(SlicingCandidate candidate) const {
    MatchingTask task{{}, cellOrderOf(old_), rectsByNumber(candidate.sheet), cellOrderOf(candidate.sheet)};
    for (const auto& [key, drawing] : entries_)
      task.drawings.push_back({drawing.print, drawing.number, cellAtSamePlace(key, candidate)});
    SlicingTrial trial{std::move(candidate), matchDrawings(task, pixels_)};
    score(trial);
    return trial;
  }

  /// Scores a point for each drawing that is found, and half a point more if it is shifted in its cell like most
  /// others. A wrong grid may hold whole drawings too, but each at another offset.
  void score(SlicingTrial& trial) const {
    std::map<std::pair<int, int>, int> shifts;
    int used = 0, mostAlike = 0, drawings = 0, drawingsFound = 0;
    bool freeCellsHold = true;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const Fingerprint& print = *entries_[i].drawing.print;
      const Match& match = trial.matches[i];
      if (print.isBlank()) continue;
      const bool found = match.by >= Evidence::Likeness && match.likeness.distance < closeLikeness;
      used += print.isUsed() && entries_[i].drawing.number != noCell ? 1 : 0;
      freeCellsHold = freeCellsHold && (entries_[i].key.row != CellKey::freeRow || match.by == Evidence::Pixels);
      ++drawings;
      if (!found) continue;
      drawingsFound += match.likeness.scaled ? 0 : 1;
      trial.score += match.by == Evidence::Likeness ? 0.7F : 1;
      if (!print.isUsed()) continue;
      const Point corner = match.likeness.corner;
      mostAlike = std::max(mostAlike, ++shifts[{corner.x - print.ink.x, corner.y - print.ink.y}]);
    }
    const Sheet& sheet = trial.candidate.sheet;
    const bool fitsAsWell = sheet.grid && old_.grid ? sheet.grid->leftover(sheet.size) == old_.grid->leftover(old_.size)
                                                    : sheet.grid == old_.grid;
    trial.score += (0.5F * mostAlike) + (fitsAsWell ? 0.25F : 0);
    // Of two grids that hold all drawings, the one that has gone with them is the artist's.
    if (sheet.grid && old_.grid && sheet.grid->cell == old_.grid->cell && 2 * shifts[{0, 0}] > used)
      trial.score += 0.3F;
    // Larger cells leave the first column as it was, so a new size calls for more proof.
    const bool proven = old_.size == sheet.size ? 2 * shifts[{0, 0}] > used : entries_.empty();
    // Free cells have followed their drawings one by one, so only art that is mostly new calls for other cells.
    trial.settled = old_.grid ? fitsAsWell && freeCellsHold && proven : 2 * drawingsFound > drawings || drawings == 0;
  }

  Reslicing outcome(const SlicingTrial& trial) const {
    Reslicing result{trial.candidate.sheet};
    std::set<CellKey> holding;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const Match& match = trial.matches[i];
      const auto to = match.cell == noCell ? std::nullopt : std::optional(cellByNumber(result.sheet, match.cell));
      if (to) holding.insert(*to);
      if (entries_[i].drawing.print->isUsed())
        result.drawings.push_back({entries_[i].key, to, match.by, match.likeness});
    }
    if (trial.candidate.dropsUnmatchedCells) {
      std::erase_if(result.sheet.freeCells, [&](const FreeCell& cell) { return !holding.contains(freeKey(cell.id)); });
      sortFreeCells(result.sheet);
    }
    result.sheet.cutByHand = old_.cutByHand;
    result.sheet.newDrawings = newDrawingsIn(trial);
    result.outgrown = trial.candidate.outgrown;
    return result;
  }

  /// The cells that hold no old drawing, or one that was on offer already, and the drawings that have no cell.
  std::vector<Rect> newDrawingsIn(const SlicingTrial& trial) const {
    // In these cases, a cell that matches no old drawing may well hold old ink.
    if (old_.recheck || entries_.empty() || trial.candidate.dropsUnmatchedCells)
      return old_.size == pixels_.size() ? old_.newDrawings : std::vector<Rect>{};
    std::set<CellKey> wasOnOffer;
    for (const Rect rect : old_.newDrawings) {
      if (const auto key = cellAt(old_, middleOf(rect))) wasOnOffer.insert(*key);
    }
    std::vector<Rect> rects = rectsByNumber(trial.candidate.sheet);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const bool isUsed = entries_[i].drawing.print->isUsed();
      if (!isUsed && wasOnOffer.contains(entries_[i].key)) continue;
      // An unused drawing is known only by its hash, so a repainted one is taken to be in its place.
      int cell = trial.matches[i].cell;
      if (cell == noCell && !isUsed) cell = cellAtSamePlace(entries_[i].key, trial.candidate);
      if (cell != noCell) rects[cell] = {};
    }
    const Sheet& sheet = trial.candidate.sheet;
    std::erase_if(rects, [&](Rect rect) {
      const Rect ink = inkBounds(pixels_, rect);
      const auto holdsInk = [&](Rect other) { return other != rect && intersection(other, ink) == ink; };
      return isEmpty(ink) || std::ranges::any_of(sheet.setAside, holdsInk) ||
             (sheet.grid && std::ranges::any_of(sheet.freeCells, holdsInk, &FreeCell::rect));
    });
    rects.insert(rects.end(), trial.candidate.uncovered.begin(), trial.candidate.uncovered.end());
    return rects;
  }

  const Sheet& old_;
  const Bitmap& pixels_;
  std::vector<Entry> entries_;  ///< By number, the lost ones last.
};

}  // namespace

Reslicing reslice(const Sheet& old, const Bitmap& pixels) { return Reslicer(old, pixels).run(); }

}  // namespace fb
