#include "import/like/cells_like.hpp"

#include "base/cancellation.hpp"
#include "import/like/line_guesses.hpp"

namespace fb {
namespace {

constexpr std::size_t gridsComparedByCell = 8;
constexpr double leadOfASureGrid = 1.5;

struct GridGuess {
  Grid grid;
  double score = 0;
};

GridLines columnLinesOf(const Grid& grid) { return {grid.cell.w, grid.offset.x, grid.spacing.x}; }
GridLines rowLinesOf(const Grid& grid) { return {grid.cell.h, grid.offset.y, grid.spacing.y}; }

/// In a sheet without a clear pixel, such as one of tiles, only a change of colour shows where a drawing ends.
Ink inkWithSeams(const Bitmap& pixels) {
  Ink ink = measureInk(pixels);
  if (ink.columns.before.back() < std::ssize(pixels.pixels())) return ink;
  for (int y = 0; y < pixels.height(); ++y) {
    checkpoint(pixels.width());
    for (int x = 0; x < pixels.width(); ++x) {
      if (x > 0 && pixels.at(x, y) != pixels.at(x - 1, y)) --ink.columns.joined[x];
      if (y > 0 && pixels.at(x, y) != pixels.at(x, y - 1)) --ink.rows.joined[y];
    }
  }
  return ink;
}

/// Art is mostly enlarged, and given gaps, by as much across as down.
double proportionScore(const Grid& grid, const Grid& model) {
  const double stretch = std::abs(std::log(1.0 * grid.cell.w / model.cell.w * model.cell.h / grid.cell.h));
  const auto hasEvenGaps = [](const Grid& each) {
    return each.offset.x == each.offset.y && each.spacing.x == each.spacing.y;
  };
  return (stretch < 1e-9 ? 3.5 : -std::min(2.0, stretch)) - (hasEvenGaps(model) && !hasEvenGaps(grid) ? 2 : 0);
}

/// Compares which cells have drawings. A row or column that only one of the sheets has counts for less.
double occupancyScore(const Grid& grid, const ModelSheet& model, const Bitmap& pixels) {
  const int columns = model.sheet.grid->columns(model.sheet.size), rows = model.sheet.grid->rows(model.sheet.size);
  const int newColumns = grid.columns(pixels.size()), newRows = grid.rows(pixels.size());
  double differing = 0;
  for (CellKey key; key.row < rows; ++key.row) {
    for (key.column = 0; key.column < columns; ++key.column) {
      checkpoint(16);
      const bool wanted = model.inked.contains(key);
      if (key.row >= newRows || key.column >= newColumns) {
        differing += wanted ? 0.5 : 0;
      } else if (hasInk(pixels, grid.rect(key.column, key.row)) != wanted) {
        ++differing;
      }
    }
  }
  const bool isSameLayout = differing == 0 && columns == newColumns && rows == newRows;
  return isSameLayout ? 2 : -10 * differing / std::max<double>(1, model.inked.size());
}

std::vector<GridGuess> guessGrids(const ModelSheet& model, const Bitmap& pixels, const Detection& detected) {
  const Grid& modelGrid = *model.sheet.grid;
  const Ink ink = inkWithSeams(pixels);
  const Ink modelInk = model.pixels != nullptr ? inkWithSeams(*model.pixels) : Ink{};
  const auto guessAlong = [&](auto linesOf, int Size::* side, InkProfile Ink::* profile, int CellKey::* index) {
    ModelLines known{linesOf(modelGrid), model.sheet.size.*side};
    if (model.pixels != nullptr) known.ink = &(modelInk.*profile);
    for (const CellKey key : model.inked) {
      if (key.row >= 0) known.inkedCount = std::max(known.inkedCount, key.*index + 1);
    }
    std::vector<GridLines> found;
    for (const Slicing& slicing : detected.slicings) {
      if (slicing.grid) found.push_back(linesOf(*slicing.grid));
    }
    return guessLines(known, ink.*profile, pixels.size().*side, found, detected.sure && detected.slicings[0].grid);
  };
  const std::vector<LinesGuess> rows = guessAlong(rowLinesOf, &Size::h, &Ink::rows, &CellKey::row);
  std::vector<GridGuess> guesses;
  for (const auto& [x, acrossScore] : guessAlong(columnLinesOf, &Size::w, &Ink::columns, &CellKey::column)) {
    for (const auto& [y, downScore] : rows) {
      const Grid grid{{x.cell, y.cell}, {x.offset, y.offset}, {x.spacing, y.spacing}};
      if (validate(grid, pixels.size()))
        guesses.push_back({grid, acrossScore + downScore + proportionScore(grid, modelGrid)});
    }
  }
  std::ranges::stable_sort(guesses, std::greater(), &GridGuess::score);
  guesses.resize(std::min(guesses.size(), gridsComparedByCell));
  for (GridGuess& guess : guesses) guess.score += occupancyScore(guess.grid, model, pixels);
  std::ranges::stable_sort(guesses, std::greater(), &GridGuess::score);
  return guesses;
}

Detection gridLike(const ModelSheet& model, const Bitmap& pixels, const Detection& detected) {
  const std::vector<GridGuess> guesses = guessGrids(model, pixels, detected);
  if (guesses.empty()) return detected;
  // Below zero, the ink speaks against every grid. Drawings that lie about freely are then better taken by number.
  const bool fits = guesses.front().score > 0;
  if (!fits && detected.slicings.front().islands.size() == model.inked.size()) return detected;
  Detection detection{{{guesses.front().grid}}, fits};
  for (const GridGuess& other : std::span(guesses).subspan(1, std::min<std::size_t>(2, guesses.size() - 1))) {
    detection.slicings.push_back({other.grid});
    if (guesses.front().score - other.score < leadOfASureGrid) detection.sure = false;
  }
  return detection;
}

/// Returns the model's free cells on an image of another size, if they hold the drawings there as they do in the model.
std::optional<Slicing> stretchedFreeCells(const ModelSheet& model, const Bitmap& pixels) {
  const Size from = model.sheet.size, to = pixels.size();
  if (from.w == 0 || from.h == 0) return std::nullopt;
  const auto x = [&](int at) { return static_cast<int>(std::llround(1.0 * at * to.w / from.w)); };
  const auto y = [&](int at) { return static_cast<int>(std::llround(1.0 * at * to.h / from.h)); };
  Slicing slicing;
  Bitmap uncovered = pixels.clone();
  for (const FreeCell& cell : model.sheet.freeCells) {
    const Rect old = cell.rect;
    const Rect rect{x(old.x), y(old.y), x(old.x + old.w) - x(old.x), y(old.y + old.h) - y(old.y)};
    if (isEmpty(rect)) return std::nullopt;
    slicing.islands.push_back(rect);
    uncovered.fill(rect, {});
  }
  // Ink that touches a cell from outside is part of a drawing that the cell cuts.
  const auto cutsDrawing = [&](Rect rect) {
    return hasInk(uncovered, intersection(Rect{rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2}, pixels.bounds()));
  };
  const auto holdsDrawing = [&](Rect rect) { return hasInk(pixels, intersection(rect, pixels.bounds())); };
  if (std::ranges::any_of(slicing.islands, cutsDrawing) ||
      2 * std::ranges::count_if(slicing.islands, holdsDrawing) <= std::ssize(model.inked))
    return std::nullopt;
  return slicing;
}

std::size_t drawingCount(const Slicing& slicing, const Bitmap& pixels) {
  if (!slicing.grid) return slicing.islands.size();
  std::size_t count = 0;
  for (int row = 0; row < slicing.grid->rows(pixels.size()); ++row) {
    for (int column = 0; column < slicing.grid->columns(pixels.size()); ++column)
      count += hasInk(pixels, slicing.grid->rect(column, row)) ? 1 : 0;
  }
  return count;
}

/// For a model without a grid, the evidence is how many drawings it has.
Detection freeCellsLike(const ModelSheet& model, const Bitmap& pixels, const Detection& detected) {
  std::vector<Slicing> slicings = detected.slicings;
  if (!isLooseFrames(model.sheet) && !followsSource(model.sheet)) {
    if (auto stretched = stretchedFreeCells(model, pixels)) return {{std::move(*stretched)}};
    slicings.insert(slicings.begin(), {.islands = findIslands(pixels)});
  } else if (!model.sheet.freeCells.empty()) {
    const Rect first = model.sheet.freeCells.front().rect;
    if (const Grid same{{first.w, first.h}}; validate(same, pixels.size())) slicings.push_back({same});
  }
  for (Slicing& slicing : slicings) {
    if (!model.inked.empty() && drawingCount(slicing, pixels) == model.inked.size()) return {{std::move(slicing)}};
  }
  return detected;
}

}  // namespace

Detection detectCellsLike(const ModelSheet& model, const Bitmap& pixels, const Detection& detected) {
  const Sheet& sheet = model.sheet;
  if (!sheet.grid) return freeCellsLike(model, pixels, detected);
  const bool hasCells = sheet.grid->columns(sheet.size) > 0 && sheet.grid->rows(sheet.size) > 0;
  return hasCells ? gridLike(model, pixels, detected) : detected;
}

}  // namespace fb
