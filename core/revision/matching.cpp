#include "revision/matching.hpp"

#include <functional>
#include <map>
#include <unordered_map>

#include "base/cancellation.hpp"

namespace fb {
namespace {

constexpr float farLikeness = 0.3F;
constexpr std::size_t lookalikesTried = 6;

class Matcher {
 public:
  Matcher(const MatchingTask& task, const Bitmap& sheet)
      : task_(task),
        sheet_(sheet),
        count_(static_cast<int>(task.drawings.size())),
        matches_(count_),
        taken_(task.cells.size()) {
    for (const Rect cell : task.cells) {
      reportDone(found_.size(), 2 * task.cells.size(), 64);  // Hashing is about half of the work.
      found_.push_back(hashesOf(sheet, cell));
    }
  }

  std::vector<Match> run() {
    matchEqual(Evidence::Pixels);
    matchEqual(Evidence::Outline);
    matchAlike();
    matchByPlace();
    shareCopies();
    return std::move(matches_);
  }

 private:
  struct Group {
    std::vector<int> cells;
    std::size_t used = 0;  ///< Cells before this one are all taken.
    int drawings = 0;      ///< Not counting those that were lost already.
  };
  struct Pairing {
    float cost;
    int drawing, cell;
    Likeness likeness;
  };

  const OldDrawing& drawing(int index) const { return task_.drawings[index]; }
  const Fingerprint& print(int index) const { return *drawing(index).print; }
  bool isUnmatched(int index) const { return matches_[index].cell == noCell; }
  bool isFree(int cell) const { return cell >= 0 && cell < std::ssize(taken_) && !taken_[cell]; }
  bool isFreeInk(int cell) const { return isFree(cell) && !found_[cell].isBlank(); }

  void take(int index, int cell, Evidence by) {
    matches_[index] = {cell, by, {0, {found_[cell].ink.x, found_[cell].ink.y}}};
    taken_[cell] = true;
  }

  /// Free cells count as one long row.
  int oldRow(int index) const {
    const int number = drawing(index).number;
    return number < task_.oldOrder.gridCells ? number / task_.oldOrder.columns : -1;
  }

  /// Predicts the drawing's cell if it moved as its neighbour did: first as a block, then along the reading order.
  std::array<int, 2> besideNeighbour(int index, int neighbour) const {
    const int from = drawing(neighbour).number, to = drawing(index).number, cell = matches_[neighbour].cell;
    const CellOrder before = task_.oldOrder, after = task_.newOrder;
    std::array<int, 2> cells{noCell, cell + to - from};
    if (std::max(from, to) >= before.gridCells || cell >= after.gridCells) return cells;
    const int column = (cell % after.columns) + (to % before.columns) - (from % before.columns);
    const int row = (cell / after.columns) + oldRow(index) - oldRow(neighbour);
    if (column >= 0 && column < after.columns && row >= 0) cells[0] = (row * after.columns) + column;
    return cells;
  }

  /// Calls `visit(drawing, cell)` for each cell that the nearest matched drawing on either side points to.
  template <class Visit>
  void followNeighbours(bool withinRow, Visit visit) {
    for (const int step : {1, -1}) {
      int neighbour = -1;
      for (int i = step > 0 ? 0 : count_ - 1; i >= 0 && i < count_; i += step) {
        checkpoint(16);
        if (drawing(i).number == noCell) continue;
        if (neighbour >= 0 && (!withinRow || oldRow(i) == oldRow(neighbour))) {
          for (const int cell : besideNeighbour(i, neighbour)) {
            if (isUnmatched(i)) visit(i, cell);
          }
        }
        if (!isUnmatched(i)) neighbour = i;
      }
    }
  }

  /// Visits the cells where each unmatched drawing is expected, the likeliest first. Rows move on their own, so a
  /// neighbour in another row is weaker evidence than the old place.
  template <class Visit>
  void followExpectations(Visit visit) {
    followNeighbours(true, visit);
    for (int i = 0; i < count_; ++i) {
      if (isUnmatched(i)) visit(i, drawing(i).samePlace);
    }
    followNeighbours(false, visit);
  }

  /// Matches each drawing that `may` allows to an unclaimed cell with the same ink at the same position.
  void takeExactCopies(const std::function<bool(int)>& may) {
    const auto keyOf = [](const Fingerprint& each) {
      return std::tuple(each.hash, each.cell.w, each.cell.h, each.ink.x, each.ink.y);
    };
    std::multimap<decltype(keyOf({})), int> copies;
    for (int cell = 0; cell < std::ssize(found_); ++cell) {
      checkpoint(64);
      if (isFreeInk(cell)) copies.emplace(keyOf(found_[cell]), cell);
    }
    for (int i = 0; i < count_; ++i) {
      const auto copy = copies.lower_bound(keyOf(print(i)));
      if (!may(i) || copy == copies.end() || copy->first != keyOf(print(i))) continue;
      take(i, copy->second, Evidence::Pixels);
      copies.erase(copy);
    }
  }

  std::unordered_map<std::uint64_t, Group> groupsBy(std::uint64_t Fingerprint::* keyOf) const {
    std::unordered_map<std::uint64_t, Group> groups;
    for (int i = 0; i < count_; ++i) {
      if (isUnmatched(i) && print(i).*keyOf != 0)
        groups[print(i).*keyOf].drawings += drawing(i).number != noCell ? 1 : 0;
    }
    for (int cell = 0; cell < std::ssize(found_); ++cell) {
      const auto group = groups.find(found_[cell].*keyOf);
      if (group != groups.end() && isFree(cell)) group->second.cells.push_back(cell);
    }
    return groups;
  }

  void matchEqual(Evidence by) {
    const auto keyOf = by == Evidence::Pixels ? &Fingerprint::hash : &Fingerprint::outline;
    auto groups = groupsBy(keyOf);
    // If a drawing has fewer copies than it had, this may be the one that was repainted.
    const auto wholeGroup = [&](int i) -> Group* {
      const auto group = isUnmatched(i) ? groups.find(print(i).*keyOf) : groups.end();
      return group != groups.end() && std::ssize(group->second.cells) >= group->second.drawings ? &group->second
                                                                                                : nullptr;
    };
    for (int i = 0; i < count_; ++i) {
      const Group* group = wholeGroup(i);
      const bool unique = group != nullptr && group->cells.size() == 1 && group->drawings == 1;
      if (unique && drawing(i).number != noCell) take(i, group->cells.front(), by);
    }
    const auto takeIfEqual = [&](int i, int cell) {
      const bool comparable = by == Evidence::Pixels || print(i).outline != 0;
      if (comparable && isFree(cell) && found_[cell].*keyOf == print(i).*keyOf) take(i, cell, by);
    };
    if (by == Evidence::Pixels) {
      // The frames of a bobbing figure have the same ink, and differ only in where it lies in the cell.
      followExpectations([&](int i, int cell) {
        if (isFree(cell) && (!print(i).isUsed() || found_[cell].ink == print(i).ink)) takeIfEqual(i, cell);
      });
      takeExactCopies([&](int i) { return wholeGroup(i) != nullptr; });
    }
    followExpectations(takeIfEqual);
    if (by != Evidence::Pixels) return;
    for (int i = 0; i < count_; ++i) {
      Group* group = wholeGroup(i);
      if (group == nullptr) continue;
      if (i > 0 && !isUnmatched(i - 1)) takeIfEqual(i, matches_[i - 1].cell + 1);
      while (isUnmatched(i) && group->used < group->cells.size()) takeIfEqual(i, group->cells[group->used++]);
    }
  }

  /// Returns, for each unmatched drawing, the likeliest unclaimed cell that has ink.
  std::vector<int> expectedCells() {
    std::vector<int> expected(count_, noCell);
    std::vector<bool> hasRowMate(count_);
    const auto note = [&](int i, int cell) {
      if (expected[i] == noCell && isFreeInk(cell)) expected[i] = cell;
    };
    followNeighbours(true, [&](int i, int cell) { note(i, cell), hasRowMate[i] = true; });
    followExpectations([&](int i, int cell) {
      // Free cells have no rows to keep them in step, so their old place always counts.
      if (!hasRowMate[i] || (cell == drawing(i).samePlace && oldRow(i) < 0)) note(i, cell);
    });
    return expected;
  }

  LookalikeIndex indexFreeCells() const {
    LookalikeIndex index;
    for (int cell = 0; cell < std::ssize(found_); ++cell) {
      if (isFreeInk(cell)) index.add(cell, fingerprintOf(sheet_, task_.cells[cell]));
    }
    index.finish();
    return index;
  }

  void addPairings(int i, int expected, const LookalikeIndex& index, std::vector<Pairing>& pairings) const {
    const auto judge = [&](int cell) { return likenessOf(print(i), sheet_, task_.cells[cell], found_[cell]); };
    const float limit = drawing(i).number == noCell ? closeLikeness : farLikeness;
    if (expected != noCell) {
      const Likeness there = judge(expected);
      if (there.distance < farLikeness) pairings.push_back({there.distance * 0.7F, i, expected, there});
    }
    for (const int cell : index.nearest(print(i), lookalikesTried)) {
      // An identical copy was there before, so it says nothing of where this drawing went.
      if (cell == expected || found_[cell].hash == print(i).hash) continue;
      const Likeness likeness = judge(cell);
      if (likeness.distance < limit) pairings.push_back({likeness.distance, i, cell, likeness});
    }
  }

  void matchAlike() {
    const auto seeks = [&](int i) { return isUnmatched(i) && !print(i).thumbnail.empty(); };
    std::optional<LookalikeIndex> index;
    const std::vector<int> expected = expectedCells();
    std::vector<Pairing> pairings;
    for (int i = 0; i < count_; ++i) {
      if (!seeks(i)) continue;
      reportDone(count_ + i, std::size_t{2} * count_, 64);
      if (!index) index = indexFreeCells();
      addPairings(i, expected[i], *index, pairings);
    }
    std::ranges::stable_sort(pairings, {}, &Pairing::cost);
    for (const auto& [cost, i, cell, likeness] : pairings) {
      if (!isUnmatched(i) || !isFree(cell)) continue;
      // Poses of one figure are all somewhat alike: only a close likeness outweighs a place that is still free.
      if (likeness.distance >= closeLikeness && cell != expected[i] && isFree(expected[i])) continue;
      matches_[i] = {cell, Evidence::Likeness, likeness};
      taken_[cell] = true;
    }
  }

  void matchByPlace() {
    const std::vector<int> expected = expectedCells();
    for (int i = 0; i < count_; ++i) {
      if (!isUnmatched(i) || !print(i).isUsed() || !isFree(expected[i])) continue;
      matches_[i] = {.cell = expected[i], .by = Evidence::Place};
      taken_[expected[i]] = true;
    }
  }

  void shareCopies() {
    std::unordered_map<std::uint64_t, int> holders;
    for (int cell = 0; cell < std::ssize(found_); ++cell) holders.try_emplace(found_[cell].hash, cell);
    for (int i = 0; i < count_; ++i) {
      const auto holder = holders.find(print(i).hash);
      if (isUnmatched(i) && holder != holders.end()) take(i, holder->second, Evidence::Pixels);
    }
  }

  const MatchingTask& task_;
  const Bitmap& sheet_;
  int count_;
  std::vector<Fingerprint> found_;
  std::vector<Match> matches_;
  std::vector<bool> taken_;
};

}  // namespace

std::vector<Match> matchDrawings(const MatchingTask& task, const Bitmap& sheet) { return Matcher(task, sheet).run(); }

}  // namespace fb
