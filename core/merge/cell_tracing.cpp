#include "merge/cell_tracing.hpp"

#include <numeric>
#include <unordered_map>

#include "edits/drawings.hpp"
#include "import/source_sheet.hpp"
#include "model/new_ids.hpp"
#include "revision/majority.hpp"
#include "revision/source_matching.hpp"

namespace fb {
namespace {

const Fingerprint& printAt(const Sheet& sheet, CellKey key) {
  static const Fingerprint none;
  const auto found = sheet.drawings->find(key);
  return found != sheet.drawings->end() ? found->second : none;
}

using KeysByHash = std::unordered_map<std::uint64_t, std::vector<CellKey>>;

KeysByHash keysByHash(const Sheet& sheet) {
  KeysByHash keys;
  for (const auto& [key, print] : *sheet.drawings) {
    if (key != wholeSheet && !print.isBlank()) keys[print.hash].push_back(key);
  }
  return keys;
}

/// Keeps only `cells`, and gives a lost key to each that is not traced.
CellTrace completed(const CellTrace& trace, const std::set<CellKey>& cells) {
  std::vector<int> taken;
  for (const auto& [from, to] : trace) taken.push_back(to.column);
  for (const CellKey key : cells) taken.push_back(key.column);
  const std::vector<int> lostIds = newIds(taken, cells.size());
  CellTrace whole;
  for (auto id = lostIds.begin(); const CellKey key : cells) {
    const CellKey lost = key.row == CellKey::lostRow ? key : CellKey{CellKey::lostRow, *id++};
    whole[key] = trace.contains(key) ? trace.at(key) : lost;
  }
  return whole;
}

std::optional<CellKey> cellAtSameInk(const Sheet& from, const Sheet& to, CellKey key) {
  const auto old = cellRect(from, key);
  const bool remains = key.row == CellKey::freeRow ? findFreeCell(to, key) != nullptr : from.grid == to.grid;
  if (!old || remains) return key;
  const Rect ink = printAt(from, key).ink;
  if (isEmpty(ink)) return cellAt(to, {old->x + (old->w / 2), old->y + (old->h / 2)});
  const Rect area{old->x + ink.x, old->y + ink.y, ink.w, ink.h};
  const std::vector<CellKey> touching = cellsTouching(to, area);
  const auto best = std::ranges::max_element(touching, {}, [&](CellKey cell) {
    const Rect shared = intersection(area, *cellRect(to, cell));
    return std::int64_t{shared.w} * shared.h;
  });
  return best != touching.end() ? std::optional(*best) : std::nullopt;
}

bool lookAlike(const Fingerprint& a, const Fingerprint& b) {
  if (a.thumbnail.empty() || a.ink.w != b.ink.w || a.ink.h != b.ink.h) return false;
  const auto different = std::transform_reduce(a.thumbnail.begin(), a.thumbnail.end(), b.thumbnail.begin(), 0,
                                               std::plus(), std::not_equal_to());
  const auto inked = std::ranges::count_if(a.thumbnail, [](Rgba pixel) { return pixel.a != 0; });
  return (a.outline != 0 && a.outline == b.outline) || different < closeLikeness * static_cast<float>(inked);
}

/// Traces the drawings of a sliced image: by hashes that are unique, then each of the rest from its nearest neighbour.
class DrawingTracer {
 public:
  DrawingTracer(const Sheet& from, const Sheet& to, CellTrace known)
      : from_(from), to_(to), oldKeys_(keysByHash(from)), newKeys_(keysByHash(to)), trace_(std::move(known)) {}

  CellTrace run() {
    for (const auto& [hash, keys] : oldKeys_) {
      if (keys.size() == 1 && newKeys_.contains(hash) && newKeys_[hash].size() == 1)
        trace_.emplace(keys.front(), newKeys_[hash].front());
    }
    for (const auto& [key, cell] : trace_) claim(key, cell);
    std::vector<CellKey> changed;
    for (const auto& [key, print] : *from_.drawings) {
      if (key == wholeSheet || trace_.contains(key)) continue;
      if (newKeys_.contains(print.hash)) {
        settle(key, likeliestOf(key, print.hash));
      } else if (key.row != CellKey::lostRow) {
        changed.push_back(key);
      }
    }
    settleLookalikes(changed);
    const auto newCells = std::ranges::count_if(*to_.drawings, [&](const auto& each) { return isNew(each.first); });
    for (const CellKey key : changed) guess(key, newCells <= std::ssize(changed));
    return std::move(trace_);
  }

 private:
  void claim(CellKey key, CellKey cell) {
    claimed_.insert(cell);
    const auto number = cellNumber(from_, key);
    if (number && cellNumber(to_, cell)) anchors_[*number] = cell;
  }

  void settle(CellKey key, CellKey cell) {
    trace_[key] = cell;
    claim(key, cell);
  }

  /// True for a cell with a drawing that the old sheet did not have, and that nothing has been traced to.
  bool isNew(CellKey cell) const {
    const Fingerprint& print = printAt(to_, cell);
    return cellRect(to_, cell) && !print.isBlank() && !oldKeys_.contains(print.hash) && !claimed_.contains(cell);
  }

  /// Returns the cells that `key` is in if it moved as a neighbour did, the likeliest first.
  std::vector<CellKey> likelyCells(CellKey key) const {
    const auto number = cellNumber(from_, key);
    if (!number) return {};
    std::vector<std::pair<int, CellKey>> neighbours;
    const auto next = anchors_.upper_bound(*number);
    if (next != anchors_.begin()) neighbours.emplace_back(*std::prev(next));
    if (next != anchors_.end()) neighbours.emplace_back(*next);
    std::ranges::stable_sort(neighbours, {}, [&](const auto& neighbour) {
      return std::pair(cellByNumber(from_, neighbour.first).row != key.row, std::abs(neighbour.first - *number));
    });
    std::vector<CellKey> cells;
    for (const auto& [oldNumber, cell] : neighbours) {
      const CellKey old = cellByNumber(from_, oldNumber);
      if (std::min({key.row, old.row, cell.row}) >= 0)
        cells.push_back({cell.row + key.row - old.row, cell.column + key.column - old.column});
      const int newNumber = *cellNumber(to_, cell) + *number - oldNumber;
      if (newNumber >= 0) cells.push_back(cellByNumber(to_, newNumber));
    }
    cells.push_back(key);
    std::erase_if(cells, [&](CellKey cell) { return !cellRect(to_, cell); });
    return cells;
  }

  CellKey likeliestOf(CellKey key, std::uint64_t hash) const {
    for (const CellKey cell : likelyCells(key)) {
      if (printAt(to_, cell).hash == hash) return cell;
    }
    return newKeys_.at(hash).back();
  }

  /// Settles the drawings that look like a new one which the other side uses, and so has a thumbnail of.
  void settleLookalikes(std::vector<CellKey>& changed) {
    std::vector<CellKey> cells;
    for (const auto& [cell, print] : *to_.drawings) {
      if (print.isUsed() && isNew(cell)) cells.push_back(cell);
    }
    constexpr std::size_t mostPairs = 250'000;
    if (changed.size() * cells.size() > mostPairs) return;
    std::erase_if(changed, [&](CellKey key) {
      const auto looksLikeIt = [&](CellKey cell) {
        return isNew(cell) && lookAlike(printAt(from_, key), printAt(to_, cell));
      };
      if (std::ranges::count_if(cells, looksLikeIt) != 1) return false;
      settle(key, *std::ranges::find_if(cells, looksLikeIt));
      return true;
    });
  }

  /// A later look at the image corrects a wrong guess, but only in a cell that can be lent the old fingerprint. That
  /// excludes a cell with one of its own, which is taken only if there is `noOtherChoice`, and another free cell.
  void guess(CellKey key, bool noOtherChoice) {
    for (const CellKey cell : likelyCells(key)) {
      const Fingerprint& print = printAt(to_, cell);
      const bool trusted = print.isUsed() ? noOtherChoice : cell.row >= 0 || cell == key;
      if (printAt(from_, key).isBlank() ? print.isBlank() : isNew(cell) && trusted) return settle(key, cell);
    }
  }

  const Sheet &from_, &to_;
  KeysByHash oldKeys_, newKeys_;
  CellTrace trace_;
  std::set<CellKey> claimed_;
  std::map<int, CellKey> anchors_;  ///< The traced cells, by their old numbers.
};

PointF cornerOf(Rect rect) { return toFloat(Point{rect.x, rect.y}); }

/// Returns none unless both sheets have the drawing's whole fingerprint, and its ink lines up.
std::optional<CellMap> mapBetween(const Fingerprint& old, const Fingerprint& now) {
  if (isEmpty(old.ink) || isEmpty(now.ink)) return std::nullopt;
  if (old.ink.w == now.ink.w && old.ink.h == now.ink.h) return CellMap{.shift = cornerOf(now.ink) - cornerOf(old.ink)};
  const CellMap scaled{{toFloat(now.cell).x / toFloat(old.cell).x, toFloat(now.cell).y / toFloat(old.cell).y}};
  const PointF miss = scaled(toFloat(Point{old.ink.w, old.ink.h})) - toFloat(Point{now.ink.w, now.ink.h});
  const bool fits = old.cell != now.cell && std::max(std::abs(miss.x), std::abs(miss.y)) <= 1.5F;
  return fits && now.ink.w != now.cell.w ? std::optional(scaled) : std::nullopt;
}

CellMap mapOfMove(const Revision& revision, CellKey from, CellKey to) {
  const auto now = cellRect(revision.after, to);
  if (!now) return {};
  if (const auto map = mapBetween(printAt(revision.before, from), printAt(revision.after, to))) return *map;
  if (from.row >= 0 && to.row >= 0) return revision.commonMap;
  const Fingerprint& print = printAt(revision.before, from);
  if (print.ink.w == now->w && print.ink.h == now->h) return {.shift = PointF{} - cornerOf(print.ink)};
  return byBottomCentre(cellSize(revision.before, from), {now->w, now->h});
}

}  // namespace

CellTrace traceByPlace(const Sheet& from, const Sheet& to, const std::set<CellKey>& cells, CellTrace known) {
  const KeysByHash newKeys = keysByHash(to);
  for (const CellKey key : cells) {
    if (key.row != CellKey::lostRow) {
      if (const auto cell = cellAtSameInk(from, to, key)) known.emplace(key, *cell);
      continue;
    }
    // Each side that loses a drawing makes up its own key for it.
    const auto same = newKeys.find(printAt(from, key).hash);
    if (same != newKeys.end() && same->second.front().row == CellKey::lostRow && !to.drawings->contains(key))
      known.emplace(key, same->second.front());
  }
  return completed(known, cells);
}

CellTrace traceByDrawing(const Sheet& from, const Sheet& to, const std::set<CellKey>& cells, CellTrace known) {
  if (followsSource(from) && followsSource(to)) {
    const std::vector<int> places = matchSourceFrames(*from.source, *to.source);
    for (int frame = 0; frame < std::ssize(places); ++frame) {
      if (places[frame] != goneFrame) known.emplace(keyOfSourceFrame(frame), keyOfSourceFrame(places[frame]));
    }
    return completed(known, cells);
  }
  if (!isLooseFrames(to)) known = DrawingTracer(from, to, std::move(known)).run();
  // Loose frames follow their files, and a cell without a fingerprint gives nothing to follow.
  for (const CellKey key : cells) {
    if (isLooseFrames(to) ? cellRect(to, key).has_value() : !from.drawings->contains(key)) known.emplace(key, key);
  }
  return completed(known, cells);
}

Revision revisionOfTrace(const Sheet& from, const Sheet& to, const CellTrace& trace) {
  Revision revision{from, to};
  if (from.grid && to.grid) {
    std::vector<CellMap> maps;
    for (const auto& [key, cell] : trace) {
      const auto map = mapBetween(printAt(from, key), printAt(to, cell));
      if (map && key.row >= 0 && cell.row >= 0) maps.push_back(*map);
    }
    if (maps.size() > 1 || from.grid != to.grid)
      revision.commonMap = majorityOf(maps).value_or(byBottomCentre(from.grid->cell, to.grid->cell));
  }
  for (const auto& [key, cell] : trace) {
    Move& move = revision.moves.emplace_back(Move{{key, cell}, mapOfMove(revision, key, cell)});
    const bool samePixels = printAt(from, key).hash == printAt(to, cell).hash;
    move.by = samePixels ? Evidence::Pixels : Evidence::Place;
    move.nudged = from.drawings->contains(key) && isNudged(revision, move);
  }
  return revision;
}

}  // namespace fb
