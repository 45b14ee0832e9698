#include "edits/steady_rows.hpp"

#include <array>
#include <functional>
#include <map>

#include "base/cancellation.hpp"
#include "base/median.hpp"
#include "base/rects.hpp"
#include "edits/free_cells.hpp"
#include "image/ink.hpp"

namespace fb {
namespace {

using FreeCellList = std::vector<FreeCell*>;

/// The steps of a resized sheet differ by a pixel.
bool areEvenlySpaced(const FreeCellList& cells) {
  std::vector<int> steps;
  for (std::size_t i = 1; i < cells.size(); ++i) steps.push_back(cells[i]->rect.x - cells[i - 1]->rect.x);
  return steps.empty() || std::ranges::max(steps) - std::ranges::min(steps) <= 1;
}

using GridsBySize = std::map<std::pair<int, int>, FreeCellList>;

void collectGridCells(const FreeCellList& row, const Bitmap& pixels, GridsBySize& grids) {
  std::map<std::array<int, 3>, FreeCellList> equals;
  for (FreeCell* cell : row) equals[{cell->rect.y, cell->rect.w, cell->rect.h}].push_back(cell);
  const bool wholeRow = equals.size() == 1;
  for (const auto& [shape, cells] : equals) {
    if (!wholeRow && cells.size() < 3) continue;
    const bool even = wholeRow && cells.size() > 1 && areEvenlySpaced(cells);
    if (!even && std::ranges::all_of(cells, [&](const FreeCell* cell) { return hasInkOnAllEdges(pixels, cell->rect); }))
      continue;
    FreeCellList& grid = grids[{shape[1], shape[2]}];
    grid.insert(grid.end(), cells.begin(), cells.end());
  }
}

void shareOnePivot(const FreeCellList& grid, const Bitmap& pixels) {
  const auto known = std::ranges::find_if(grid, [](const FreeCell* cell) { return cell->pivot.has_value(); });
  const std::optional<PointF> shared = known != grid.end() ? (*known)->pivot : std::nullopt;
  for (FreeCell* cell : grid) {
    if (!cell->pivot) cell->pivot = shared ? shared : findFeet(pixels, cell->rect);
  }
  if (!shared) applyMedianFeet(grid);
}

/// A drawing of a row. Its places are in the sheet.
struct RowFigure {
  struct Run {
    int line, start, end;  ///< The ends are measured from `stand`.
  };

  FreeCell* cell = nullptr;
  Rect ink;
  Point stand;    ///< Its pivot if it has one, or else the first guess.
  int shift = 0;  ///< How far right it must move to line up with the others.
  std::vector<Run> runs;

  int bottom() const { return ink.y + ink.h; }
};

/// The sum of the changes from each figure to the next, round the loop.
template <class Measure>
int totalChange(const std::vector<RowFigure>& row, Measure measure) {
  int total = 0;
  for (std::size_t i = 0; i < row.size(); ++i) total += std::abs(measure(row[i]) - measure(row[(i + 1) % row.size()]));
  return total;
}

template <class Measure>
int rangeOf(const std::vector<RowFigure>& row, Measure measure) {
  const auto [least, most] = std::ranges::minmax_element(row, {}, measure);
  return measure(*most) - measure(*least);
}

std::map<int, std::size_t> countBottoms(const std::vector<RowFigure>& row) {
  std::map<int, std::size_t> counts;
  for (const RowFigure& figure : row) ++counts[figure.bottom()];
  return counts;
}

bool hangsFromOneLine(const std::vector<RowFigure>& row) {
  const int rise = rangeOf(row, [](const RowFigure& figure) { return figure.bottom(); });
  return rise > 0 && rangeOf(row, [](const RowFigure& figure) { return figure.ink.y; }) <= (rise >= 6 ? 1 : 0);
}

/// Whether most rows have tops at several heights, which shows that the sheet was not packed from the top.
bool mostRowsHaveUnevenTops(const Sheet& sheet, const Bitmap& pixels) {
  int uneven = 0, hanging = 0;
  for (const std::vector<std::size_t>& positions : rowsOfFreeCells(sheet)) {
    std::vector<RowFigure> row;
    for (const std::size_t i : positions) {
      if (const Rect ink = inkBounds(pixels, sheet.freeCells[i].rect); !isEmpty(ink)) row.push_back({.ink = ink});
    }
    if (row.empty()) continue;
    hanging += hangsFromOneLine(row);
    uneven += rangeOf(row, [](const RowFigure& figure) { return figure.ink.y; }) > 1;
  }
  return uneven >= 2 * hanging;
}

/// Drawings of several widths whose middles are evenly spaced were laid out on a grid.
bool isLaidOnGrid(const std::vector<RowFigure>& row) {
  std::vector<int> steps;
  for (std::size_t i = 1; i < row.size(); ++i) steps.push_back(middleOf(row[i].ink).x - middleOf(row[i - 1].ink).x);
  return steps.size() > 1 && std::ranges::max(steps) - std::ranges::min(steps) <= 1 &&
         rangeOf(row, [](const RowFigure& figure) { return figure.ink.w; }) > 2;
}

/// Whether the heights at which the figures lie are the artist's, as in a jump or a bob. They are not in a row that
/// hangs from one line, is centred on one, or was pasted carelessly. On a grid, one row's tops may be level by chance.
bool hasCommonGround(const std::vector<RowFigure>& row, const std::function<bool()>& topsAreFree) {
  const auto top = [](const RowFigure& figure) { return figure.ink.y; };
  const auto bottom = [](const RowFigure& figure) { return figure.bottom(); };
  const auto middle = [](const RowFigure& figure) { return figure.ink.y + figure.bottom(); };
  const int rise = rangeOf(row, bottom);
  if (hangsFromOneLine(row)) return isLaidOnGrid(row) && topsAreFree();
  if (rangeOf(row, middle) <= 1 && rise > 1) return false;
  const auto holdsHalf = [&](const auto& level) { return 2 * level.second >= row.size(); };
  const bool risesOnce = totalChange(row, bottom) == 2 * rise;
  const bool headIsSteadier =
      totalChange(row, top) <= totalChange(row, [](const RowFigure& each) { return each.ink.h; });
  return risesOnce || headIsSteadier || std::ranges::any_of(countBottoms(row), holdsHalf);
}

/// A clip mostly begins on the ground. Failing that, it is the level at which most figures stand, or the lowest.
int groundOf(const std::vector<RowFigure>& row) {
  for (const RowFigure& figure : row) {
    if (figure.cell->pivot) return figure.stand.y;
  }
  const std::map<int, std::size_t> counts = countBottoms(row);
  const auto rank = [](const auto& level) { return std::pair(level.second, level.first); };
  const int commonest = std::ranges::max_element(counts, {}, rank)->first;
  const int first = row.front().bottom();
  return counts.at(first) > 1 ? first : std::max(first, commonest);
}

/// Counts how many figures cover each pixel, when they are laid over each other at their pivots.
class FigureStack {
 public:
  FigureStack(std::vector<RowFigure>& row, const Bitmap& pixels) {
    Rect all;
    for (const RowFigure& figure : row)
      all = united(all, Rect{figure.ink.x - figure.stand.x, figure.ink.y - figure.stand.y, figure.ink.w, figure.ink.h});
    constexpr int mostLines = 64;  // Lines beyond these would only add time.
    const int stride = 1 + ((all.h - 1) / mostLines);
    reach_ = std::clamp(all.w / 4, 3, 32);
    left_ = all.x - reach_;
    width_ = all.w + (2 * reach_);
    counts_.resize(static_cast<std::size_t>(width_) * mostLines);
    for (RowFigure& figure : row) {
      for (int line = 0; line * stride < all.h; ++line) {
        const int y = figure.stand.y + all.y + (line * stride);
        if (y >= figure.ink.y && y < figure.bottom()) traceLine(figure, pixels, line, y);
      }
    }
  }

  void add(const RowFigure& figure, int amount) {
    for (const RowFigure::Run run : figure.runs) {
      for (int x = run.start; x < run.end; ++x) at(run.line, x + figure.shift) += amount;
    }
  }

  /// Returns the least shift at which the figure covers the most of the others.
  int bestShift(const RowFigure& figure) {
    std::vector<std::int64_t> covered((2 * reach_) + 1);
    for (const RowFigure::Run run : figure.runs) {
      checkpoint(covered.size());
      std::int64_t gain = 0;
      for (int shift = -reach_; shift < reach_; ++shift) {
        gain += at(run.line, run.end + shift) - at(run.line, run.start + shift);
        covered[shift + reach_ + 1] += gain;
      }
    }
    int best = 0;
    for (int distance = 1; distance <= reach_; ++distance) {
      for (const int shift : {-distance, distance}) {
        if (covered[shift + reach_] > covered[best + reach_]) best = shift;
      }
    }
    return best;
  }

 private:
  /// Shadows and glows are faint, and are no part of the body.
  static void traceLine(RowFigure& figure, const Bitmap& pixels, int line, int y) {
    checkpoint(figure.ink.w);
    const int end = figure.ink.x + figure.ink.w;
    for (int x = figure.ink.x; x < end; ++x) {
      const int start = x;
      while (x < end && pixels.at(x, y).a >= 128) ++x;
      if (x > start) figure.runs.push_back({line, start - figure.stand.x, x - figure.stand.x});
    }
  }

  int& at(int line, int x) { return counts_[(static_cast<std::size_t>(line) * width_) + (x - left_)]; }

  int reach_ = 0, left_ = 0, width_ = 0;
  std::vector<int> counts_;
};

void lineUpFigures(std::vector<RowFigure>& row, const Bitmap& pixels) {
  FigureStack stack(row, pixels);
  std::vector<RowFigure*> loose;
  for (RowFigure& figure : row) {
    if (figure.cell->pivot)
      stack.add(figure, 1);
    else
      loose.push_back(&figure);
  }
  // The first figures had few others to go by, so each is placed a second time.
  for (const bool again : {false, true}) {
    for (RowFigure* figure : loose) {
      if (again) stack.add(*figure, -1);
      figure->shift = stack.bestShift(*figure);
      stack.add(*figure, 1);
    }
  }
  if (loose.size() < row.size()) return;
  const int usual = medianOf(loose, &RowFigure::shift);
  for (RowFigure& figure : row) figure.shift -= usual;
}

/// A pivot that lies far from its cell tells nothing of where the drawing stands.
bool standsInRow(const FreeCell& cell) {
  const RectF size = toFloat(cell.rect);
  return !cell.pivot || contains(RectF{-size.w, -size.h, 3 * size.w, 4 * size.h}, *cell.pivot);
}

void steadyRow(const FreeCellList& cells, const Bitmap& pixels, const std::function<bool()>& topsAreFree) {
  std::vector<RowFigure> row;
  for (FreeCell* cell : cells) {
    const Rect ink = inkBounds(pixels, cell->rect);
    if (isEmpty(ink) || !standsInRow(*cell)) continue;
    const Point pivot = rounded(cell->pivot ? *cell->pivot : *findFeet(pixels, cell->rect));
    row.push_back({cell, ink, {cell->rect.x + pivot.x, cell->rect.y + pivot.y}});
  }
  if (row.size() > 1) {
    const std::optional<int> ground = hasCommonGround(row, topsAreFree) ? std::optional(groundOf(row)) : std::nullopt;
    for (RowFigure& figure : row) {
      if (ground && !figure.cell->pivot) figure.stand.y = *ground;
    }
    lineUpFigures(row, pixels);
  }
  for (const RowFigure& figure : row) {
    const Rect cell = figure.cell->rect;
    if (!figure.cell->pivot)
      figure.cell->pivot = toFloat(Point{figure.stand.x - figure.shift - cell.x, figure.stand.y - cell.y});
  }
}

bool lacksPivot(const FreeCellList& row) {
  return std::ranges::any_of(row, [](const FreeCell* cell) { return !cell->pivot; });
}

}  // namespace

void steadyRows(Sheet& sheet, const Bitmap& pixels, const std::set<CellKey>& kept) {
  std::vector<FreeCellList> unsteady;
  GridsBySize grids;
  for (const std::vector<std::size_t>& positions : rowsOfFreeCells(sheet)) {
    FreeCellList row;
    std::ranges::transform(positions, std::back_inserter(row), [&](std::size_t i) { return &sheet.freeCells[i]; });
    collectGridCells(row, pixels, grids);
    if (!lacksPivot(row)) continue;
    for (FreeCell* cell : row) {
      if (!kept.contains(freeKey(cell->id))) cell->pivot.reset();
    }
    unsteady.push_back(std::move(row));
  }
  for (const auto& [size, grid] : grids) shareOnePivot(grid, pixels);
  std::optional<bool> unevenTops;
  const auto topsAreFree = [&] {
    if (!unevenTops) unevenTops = mostRowsHaveUnevenTops(sheet, pixels);
    return *unevenTops;
  };
  for (const FreeCellList& row : unsteady) {
    if (lacksPivot(row)) steadyRow(row, pixels, topsAreFree);
  }
}

}  // namespace fb
