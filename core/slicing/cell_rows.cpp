#include "slicing/cell_rows.hpp"

#include <numeric>
#include <optional>

#include "base/cancellation.hpp"
#include "base/median.hpp"
#include "base/rects.hpp"

namespace fb {
namespace {

/// The mean top and bottom of a row so far. A mean keeps one tall figure or small spark from distorting the row.
struct RowBand {
  double tops = 0, bottoms = 0, count = 0;

  bool takes(Rect rect) const {
    if (count == 0) return false;
    const double top = tops / count;
    const double bottom = bottoms / count;
    const double overlap = std::min<double>(bottom, rect.y + rect.h) - std::max<double>(top, rect.y);
    return 2 * overlap >= std::min<double>(rect.h, bottom - top);
  }

  void add(Rect rect) {
    tops += rect.y;
    bottoms += rect.y + rect.h;
    ++count;
  }
};

/// Some of the rectangles, and the box round them.
struct CellGroup {
  std::vector<std::size_t> members;
  Rect box;

  void add(std::size_t index, Rect rect) {
    members.push_back(index);
    box = united(box, rect);
  }
};

int overlapAcross(Rect a, Rect b) { return std::min(rightOf(a), rightOf(b)) - std::max(a.x, b.x); }
int overlapDown(Rect a, Rect b) { return overlapAcross(transposed(a), transposed(b)); }

/// Drawings of neighbouring rows may reach a little past each other.
bool areLevel(Rect a, Rect b) { return 4 * overlapDown(a, b) > std::min(a.h, b.h); }

bool shareColumn(Rect a, Rect b) { return 4 * overlapAcross(a, b) > std::min(a.w, b.w); }

int lowerMedianOf(const std::vector<int>& values) { return nthSmallest(values, (values.size() - 1) / 2); }

class RowFinder {
 public:
  explicit RowFinder(std::span<const Rect> rects) : rects_(rects) {}

  CellRows find() {
    std::vector<std::size_t> all(rects_.size());
    std::iota(all.begin(), all.end(), 0);
    read(all, 0);
    return std::move(rows_);
  }

 private:
  static constexpr int deepestBlock = 6;

  // NOLINTNEXTLINE(misc-no-recursion): as deep as `deepestBlock`
  void read(const std::vector<std::size_t>& members, int depth) {
    for (CellGroup& band : withLeapsJoined(bandsOf(members))) {
      sortBy(band.members, &Rect::x);
      if (!hasStackedCells(band.members)) {
        addLine(band.members);
      } else if (const auto blocks = blocksOf(band.members); blocks.size() > 1 && depth < deepestBlock) {
        for (const std::vector<std::size_t>& block : blocks) read(block, depth + 1);
      } else {
        addTangledLines(band.members);
      }
    }
  }

  void sortBy(std::vector<std::size_t>& members, int Rect::* side) const {
    checkpoint(16 * members.size());
    std::ranges::stable_sort(members, {}, [&](std::size_t i) { return rects_[i].*side; });
  }

  /// Parts the rectangles wherever a straight line passes between them.
  std::vector<CellGroup> partAlong(std::vector<std::size_t> members, int Rect::* start, int Rect::* length,
                                   bool (*belongTogether)(Rect, Rect)) const {
    sortBy(members, start);
    std::vector<CellGroup> groups;
    Rect farthest;
    for (const std::size_t i : members) {
      const Rect rect = rects_[i];
      const bool begins = groups.empty() || !belongTogether(farthest, rect);
      if (begins) groups.emplace_back();
      if (begins || rect.*start + rect.*length > farthest.*start + farthest.*length) farthest = rect;
      groups.back().add(i, rect);
    }
    return groups;
  }

  std::vector<CellGroup> bandsOf(const std::vector<std::size_t>& members) const {
    return partAlong(members, &Rect::y, &Rect::h, areLevel);
  }

  /// The top of a high jump is level with none of its row, but lies over a hole in it.
  std::vector<CellGroup> withLeapsJoined(std::vector<CellGroup> bands) const {
    constexpr std::size_t mostInLeap = 8;
    std::vector<CellGroup> joined;
    for (CellGroup& band : bands) {
      while (!joined.empty() && joined.back().members.size() <= mostInLeap && leapsOver(joined.back(), band)) {
        for (const std::size_t i : joined.back().members) band.add(i, rects_[i]);
        joined.pop_back();
      }
      joined.push_back(std::move(band));
    }
    return joined;
  }

  bool leapsOver(const CellGroup& high, const CellGroup& low) const {
    const bool within = high.box.x > low.box.x && high.box.x + high.box.w < low.box.x + low.box.w;
    if (!within || low.box.y - (high.box.y + high.box.h) > high.box.h) return false;
    return std::ranges::none_of(low.members, [&](std::size_t i) { return overlapAcross(rects_[i], high.box) > 0; });
  }

  /// `members` are sorted from the left. One cell over another may be a stray; two such pairs are rows.
  bool hasStackedCells(std::span<const std::size_t> members) const {
    constexpr std::size_t neighboursTried = 8;
    int pairs = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (std::size_t j = i + 1; j < std::min(members.size(), i + 1 + neighboursTried); ++j) {
        const Rect a = rects_[members[i]], b = rects_[members[j]];
        if (shareColumn(a, b) && !areLevel(a, b) && ++pairs == 2) return true;
      }
    }
    return false;
  }

  /// Columns belong to one block for as long as their rows go on from each other.
  std::vector<std::vector<std::size_t>> blocksOf(const std::vector<std::size_t>& members) const {
    std::vector<std::vector<std::size_t>> blocks;
    std::vector<Rect> blockRows;
    for (const CellGroup& column : partAlong(members, &Rect::x, &Rect::w, shareColumn)) {
      std::vector<Rect> rows;
      for (const CellGroup& band : bandsOf(column.members)) rows.push_back(band.box);
      auto continued = blocks.empty() ? std::nullopt : continueRows(blockRows, rows);
      if (!continued) blocks.emplace_back();
      blockRows = continued ? std::move(*continued) : std::move(rows);
      blocks.back().insert(blocks.back().end(), column.members.begin(), column.members.end());
    }
    return blocks;
  }

  /// Returns the rows of both together, or none if a row of one is level with two of the other.
  static std::optional<std::vector<Rect>> continueRows(const std::vector<Rect>& left, const std::vector<Rect>& right) {
    std::vector<Rect> both = left;
    both.insert(both.end(), right.begin(), right.end());
    std::vector<std::size_t> all(both.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<Rect> rows;
    for (const CellGroup& band : RowFinder(both).bandsOf(all)) {
      const auto fromLeft = std::ranges::count_if(band.members, [&](std::size_t i) { return i < left.size(); });
      if (fromLeft > 1 || std::ssize(band.members) - fromLeft > 1) return std::nullopt;
      rows.push_back(band.box);
    }
    return rows;
  }

  void addTangledLines(const std::vector<std::size_t>& members) {
    std::vector<Rect> rects;
    std::ranges::transform(members, std::back_inserter(rects), [&](std::size_t i) { return rects_[i]; });
    for (std::vector<std::size_t>& line : rowsByOverlap(rects)) {
      for (std::size_t& i : line) i = members[i];
      addLine(line);
    }
  }

  /// Whether the three cells from `first` on are of one size, and side by side.
  bool beginsGrid(std::span<const std::size_t> line, std::size_t first) const {
    constexpr int widestSpacing = 3;
    const auto follows = [&](std::size_t i) {
      const Rect a = rects_[line[i]], b = rects_[line[i + 1]];
      return a.y == b.y && a.w == b.w && a.h == b.h && -overlapAcross(a, b) <= widestSpacing;
    };
    return first + 2 < line.size() && follows(first) && follows(first + 1);
  }

  bool gridsMeetAt(std::span<const std::size_t> line, std::size_t at) const {
    if (at < 3 || !beginsGrid(line, at - 3) || !beginsGrid(line, at)) return false;
    const auto differ = [](int a, int b) { return 4 * std::max(a, b) >= 5 * std::min(a, b); };
    const Rect a = rects_[line[at - 1]], b = rects_[line[at]];
    return differ(a.w, b.w) || differ(a.h, b.h);
  }

  void addLine(const std::vector<std::size_t>& line) {
    std::vector<int> gaps, steps;
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Rect a = rects_[line[i - 1]], b = rects_[line[i]];
      gaps.push_back(-overlapAcross(a, b));
      steps.push_back(gaps.back() + ((a.w + b.w) / 2));
    }
    // One empty cell in a grid leaves a narrower gap than this.
    const int widest = gaps.empty() ? 0 : std::max(3 * lowerMedianOf(gaps), 3 * lowerMedianOf(steps) / 2);
    for (std::size_t i = 0; i < line.size(); ++i) {
      const bool ends = i > 0 && ((gaps[i - 1] > widest && gaps[i - 1] > rects_[line[i]].h) || gridsMeetAt(line, i));
      if (i == 0 || ends) rows_.emplace_back();
      rows_.back().push_back(line[i]);
    }
  }

  std::span<const Rect> rects_;
  CellRows rows_;
};

}  // namespace

CellRows rowsByOverlap(std::span<const Rect> rects) {
  std::vector<std::size_t> order(rects.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return rects[i].y; });
  CellRows rows;
  RowBand band;
  for (const std::size_t i : order) {
    if (!band.takes(rects[i])) {
      rows.emplace_back();
      band = {};
    }
    rows.back().push_back(i);
    band.add(rects[i]);
  }
  for (auto& row : rows) std::ranges::stable_sort(row, {}, [&](std::size_t i) { return rects[i].x; });
  return rows;
}

CellRows rowsOfCells(std::span<const Rect> rects) { return RowFinder(rects).find(); }

}  // namespace fb
