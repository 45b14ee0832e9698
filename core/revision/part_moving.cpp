#include "revision/part_moving.hpp"

#include <set>

#include "base/cancellation.hpp"
#include "image/fingerprinting.hpp"
#include "import/part_cells.hpp"
#include "import/part_image.hpp"
#include "model/part_art.hpp"

namespace fb {
namespace {

std::vector<ArtOfPart> partsWithImages(const LayerStack& stack, SheetId sheet) {
  std::vector<ArtOfPart> parts = listPartArt(stack, sheet);
  std::erase_if(parts, [](const ArtOfPart& each) { return each.art->image.empty(); });
  return parts;
}

/// The hash of the sheet's drawing in a cell, and the prints of its parts there.
using CellOutfit = std::pair<std::uint64_t, std::vector<PartPrint>>;

struct CellOutfits {
  std::vector<CellOutfit> ofMoves;  ///< As they were.
  std::vector<CellOutfit> ofCells;  ///< As they are, by number.
};

Rect rectOfNumber(const Sheet& sheet, int number) {
  return cellRect(sheet, cellByNumber(sheet, number)).value_or(Rect{});
}

CellOutfits outfitsOfCells(const Revision& revision, const std::vector<ArtOfPart>& parts) {
  const Sheet& after = revision.after;
  CellOutfits outfits;
  for (const Move& move : revision.moves) outfits.ofMoves.push_back({revision.oldFingerprint(move).hash, {}});
  for (int number = 0, count = cellCount(after); number < count; ++number)
    outfits.ofCells.push_back({colourHashOf(*revision.pixels, rectOfNumber(after, number)).hash, {}});
  for (const ArtOfPart& each : parts) {
    const PartCells& seen = *each.art->seen;
    if (seen.prints.empty() || !seen.moved.empty() || seen.grid != revision.before.grid) continue;
    const auto image = readPartImage(each.art->image, after, revision.pixels->size());
    if (!image) continue;
    for (std::size_t i = 0; i < revision.moves.size(); ++i) {
      const auto print = seen.prints.find(revision.moves[i].from);
      outfits.ofMoves[i].second.push_back(print != seen.prints.end() ? print->second : PartPrint{});
    }
    for (int number = 0; number < std::ssize(outfits.ofCells); ++number)
      outfits.ofCells[number].second.push_back(partPrintOf(**image, rectOfNumber(after, number)));
  }
  return outfits;
}

struct TracedCell {
  CellKey from;
  Point shift;  ///< How far a free cell's corner has moved from its ink.
};
using NewCells = std::map<CellKey, TracedCell>;  ///< By the new cell.

/// A drawing that no clip uses is known only by its hash, which must be unique if it has moved.
void traceUnusedDrawings(const Revision& revision, NewCells& trace) {
  std::map<std::uint64_t, std::vector<CellKey>> was, is;
  for (const auto& [key, print] : *revision.before.drawings) {
    if (!print.isUsed() && cellRect(revision.before, key)) was[print.hash].push_back(key);
  }
  for (int number = 0, count = cellCount(revision.after); number < count && !was.empty(); ++number) {
    const CellKey key = cellByNumber(revision.after, number);
    if (!trace.contains(key))
      is[colourHashOf(*revision.pixels, rectOfNumber(revision.after, number)).hash].push_back(key);
  }
  for (const auto& [hash, keys] : was) {
    if (keys.size() == 1 && is[hash].size() == 1) trace[is[hash].front()] = {keys.front()};
  }
}

NewCells traceNewCells(const Revision& revision) {
  NewCells trace;
  for (const Move& move : revision.moves) {
    const auto old = cellRect(revision.before, move.from);
    if (!move.to || !old) continue;
    const bool refitted = cellSize(revision.after, *move.to) != Size{old->w, old->h};
    trace.try_emplace(*move.to, TracedCell{move.from, refitted ? rounded(move.map.shift) : Point{}});
  }
  traceUnusedDrawings(revision, trace);
  return trace;
}

PartCells movedPartCells(const PartCells& seen, const Revision& revision, const NewCells& trace) {
  PartCells cells{revision.after.grid};
  std::set<CellKey> lent;  // These cells of the part's image hold the drawing of another.
  for (const auto& [to, traced] : trace) {
    checkpoint(64);
    if (const auto print = seen.prints.find(traced.from); print != seen.prints.end()) cells.prints[to] = print->second;
    if (revision.after.grid != revision.before.grid) continue;
    const Rect old = *cellRect(revision.before, traced.from), now = *cellRect(revision.after, to);
    const auto earlier = seen.moved.find(traced.from);
    std::optional<Point> corner = earlier != seen.moved.end() ? earlier->second : Point{old.x, old.y};
    if (corner) corner = Point{std::max(0, corner->x - traced.shift.x), std::max(0, corner->y - traced.shift.y)};
    if (corner == Point{now.x, now.y}) continue;
    cells.moved[to] = corner;
    if (const auto holder = corner ? cellAt(revision.after, *corner) : std::nullopt) lent.insert(*holder);
  }
  for (const CellKey key : lent) {
    if (!trace.contains(key)) cells.moved[key] = std::nullopt;
  }
  return cells;
}

}  // namespace

void correctMovesByParts(Revision& revision, const LayerStack& stack) {
  const std::vector<ArtOfPart> parts = partsWithImages(stack, revision.after.id);
  if (parts.empty() || hasFixedCells(revision.after)) return;
  const CellOutfits outfits = outfitsOfCells(revision, parts);
  std::map<int, std::size_t> doubtful;  // By the numbers of their new cells.
  std::vector<std::size_t> seeking;
  std::set<int> settled;
  for (std::size_t i = 0; i < revision.moves.size(); ++i) {
    const auto number = revision.moves[i].to ? cellNumber(revision.after, *revision.moves[i].to) : std::nullopt;
    if (number && outfits.ofCells[*number] == outfits.ofMoves[i]) {
      settled.insert(*number);
      continue;
    }
    if (number) doubtful[*number] = i;
    const auto hasInk = [](PartPrint print) { return print != PartPrint{}; };
    if (std::ranges::any_of(outfits.ofMoves[i].second, hasInk)) seeking.push_back(i);
  }
  std::multimap<CellOutfit, int> free;
  for (int number = 0; number < std::ssize(outfits.ofCells) && !seeking.empty(); ++number) {
    checkpoint(64);
    if (!settled.contains(number)) free.emplace(outfits.ofCells[number], number);
  }
  for (const std::size_t i : seeking) {
    const auto equal = free.find(outfits.ofMoves[i]);
    if (equal == free.end()) continue;
    const std::optional<CellKey> left = revision.moves[i].to;
    const int leftNumber = left ? cellNumber(revision.after, *left).value_or(-1) : -1;
    doubtful.erase(leftNumber);
    correctMove(revision, i, cellByNumber(revision.after, equal->second));
    // A frame that was sent to this cell by mistake gets the one that has just been left.
    if (const auto other = doubtful.extract(equal->second); other && leftNumber >= 0)
      correctMove(revision, doubtful[leftNumber] = other.mapped(), left);
    free.erase(equal);
  }
}

void movePartsToNewCells(Project& project, const Revision& revision) {
  const Shared<LayerStack> stack = project.stack;
  const std::vector<ArtOfPart> parts = partsWithImages(*stack, revision.after.id);
  if (parts.empty()) return;
  const NewCells trace = traceNewCells(revision);
  const auto stays = [&](const NewCells::value_type& entry) {
    return entry.first == entry.second.from &&
           cellRect(revision.after, entry.first) == cellRect(revision.before, entry.first);
  };
  if (revision.after.grid == revision.before.grid && std::ranges::all_of(trace, stays)) return;
  for (const ArtOfPart& each : parts) {
    PartArt art = *each.art;
    const bool isKnown = !art.seen->prints.empty() && art.seen->grid == revision.before.grid;
    art.seen = isKnown ? movedPartCells(*art.seen, revision, trace) : PartCells{};
    setPartArt(project, each.part->id, each.sheet, std::move(art));
  }
}

}  // namespace fb
