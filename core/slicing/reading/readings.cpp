#include "slicing/reading/readings.hpp"

#include <numeric>

#include "base/box_index.hpp"
#include "slicing/cell_rows.hpp"
#include "slicing/page/even_cells.hpp"
#include "slicing/page/measures.hpp"
#include "slicing/page/page.hpp"
#include "slicing/reading/grid_evidence.hpp"
#include "slicing/reading/islands.hpp"
#include "slicing/slicings.hpp"

namespace fb {
namespace {

constexpr float certainOdds = 20;
/// On a sheet without text, a grid that cuts no ink and has this score is taken, whatever the drawings suggest.
constexpr float convincingScore = 18;
/// A grid with more cells than this is not compared with the drawings.
constexpr std::int64_t maxCellsCompared = 50'000;

bool hasFewCells(const Slicing& slicing, Size size) {
  return !slicing.grid || std::int64_t{slicing.grid->columns(size)} * slicing.grid->rows(size) <= maxCellsCompared;
}

bool isConvincing(const Candidate& grid) { return grid.score > convincingScore && grid.signals[Signal::CutsInk] == 0; }

/// A large sheet with a convincing grid is spared the time.
bool isWorthReadingAsPage(const Ink& ink, const Candidate& grid) {
  if (ink.tooManyParts) return false;
  // Parts whose boxes lie many deep, as nested rings do, are a pattern, and would each be compared with all the others.
  constexpr float deepestOverlap = 6;
  const float covered = meanOf(ink.parts, [](const InkPart& part) { return areaOf(part.box); }) * ink.parts.size();
  if (covered > deepestOverlap * areaOf(ink.bounds)) return false;
  return !isLargePage(ink) || !isConvincing(grid);
}

/// Parts that are too many to judge can still be taken as they are, unless they are mere noise.
Readings withIslands(Readings readings, const Ink& ink) {
  constexpr std::size_t maxPartsAsIslands = 100'000;
  constexpr float smallestUsualSide = 8, goodScore = 12;
  const Candidate& grid = readings.grids.front();
  const float score = grid.signals[Signal::Still] > 0 ? 0 : grid.score;
  if (score > goodScore || ink.parts.size() > maxPartsAsIslands) return readings;
  std::vector<Rect> islands = islandsOf(ink).value();
  if (islands.size() < 2 || meanOf(islands, [](Rect box) { return std::min(box.w, box.h); }) < smallestUsualSide)
    return readings;
  readings.page = {.islands = std::move(islands)};
  readings.gridOdds = score - goodScore;
  return readings;
}

/// The part of the sheet that lies between the text above, below and beside all the drawings.
Rect areaBetweenText(const Page& page) {
  const Rect ink = page.inkOfRest().bounds;
  int left = 0, top = 0, right = page.rest().width(), bottom = page.rest().height();
  for (const Rect text : page.setAside()) {
    if (bottomOf(text) <= ink.y) {
      top = std::max(top, bottomOf(text));
    } else if (text.y >= bottomOf(ink)) {
      bottom = std::min(bottom, text.y);
    } else if (rightOf(text) <= ink.x) {
      left = std::max(left, rightOf(text));
    } else if (text.x >= rightOf(ink)) {
      right = std::min(right, text.x);
    }
  }
  return {left, top, right - left, bottom - top};
}

/// Returns it as free cells, since a sheet's grid would run on over the text.
std::optional<Candidate> gridBesideText(const Page& page, NameHint hint) {
  const Rect area = areaBetweenText(page);
  const Bitmap pixels = page.rest().cropped(area);
  Candidate best = rankCandidates(pixels, measureInk(pixels), {hint.cell}, fittedWeights()).front();
  if (!hasFewCells(best.slicing, pixels.size())) return std::nullopt;
  best.slicing = asFreeCellsAt(best.slicing, pixels, {area.x, area.y});
  best.slicing.setAside.insert(best.slicing.setAside.begin(), page.setAside().begin(), page.setAside().end());
  return best;
}

/// Cells that reach over text shrink to their drawings, so that no frame shows a caption.
void keepClearOfText(Slicing& slicing, const Bitmap& rest) {
  const BoxIndex text(slicing.setAside);
  if (std::ranges::all_of(slicing.islands, [&](Rect cell) { return text.overlapping(cell).empty(); })) return;
  for (Rect& cell : slicing.islands) cell = inkBounds(rest, cell);
  slicing.islands = withEvenCells(std::move(slicing.islands), slicing.setAside, rest.size());
}

/// The grid whose cells these are, if they have one size and stand at even steps.
std::optional<Grid> gridOfCells(const std::vector<Rect>& cells, Size sheet) {
  Rect bounds;
  for (const Rect cell : cells) bounds = united(bounds, cell);
  Point pitch;
  for (const Rect cell : cells) pitch = {std::gcd(pitch.x, cell.x - bounds.x), std::gcd(pitch.y, cell.y - bounds.y)};
  const Rect first = cells.front();
  const Grid grid{
      {first.w, first.h}, {bounds.x, bounds.y}, {std::max(0, pitch.x - first.w), std::max(0, pitch.y - first.h)}};
  const auto isOfGrid = [&](Rect cell) {
    const auto place = grid.cellAt(sheet, {cell.x, cell.y});
    return place && grid.rect(place->x, place->y) == cell;
  };
  return std::ranges::all_of(cells, isOfGrid) ? std::optional(grid) : std::nullopt;
}

Slicing slicingOfPage(const Page& page, std::vector<Rect> drawings) {
  const Size size = page.rest().size();
  const bool onlyFrames = page.setAside().empty();
  if (onlyFrames && page.boxes().empty() && drawings.size() == 1) return {Grid{size}};
  if (onlyFrames && drawings.empty()) {
    if (const auto grid = gridOfCells(page.boxes(), size)) return {grid};
  }
  std::vector<Rect> others = page.setAside();
  others.insert(others.end(), page.boxes().begin(), page.boxes().end());
  std::vector<Rect> cells = withEvenCells(std::move(drawings), others, size);
  cells.insert(cells.end(), page.boxes().begin(), page.boxes().end());
  Slicing slicing{.setAside = page.setAside()};
  for (const std::vector<std::size_t>& row : rowsOfCells(cells)) {
    for (const std::size_t cell : row) slicing.islands.push_back(cells[cell]);
  }
  return slicing;
}

/// Whether few drawings were nearly joined to a neighbour, or nearly left in pieces.
bool areClearCut(const std::vector<Piece>& drawings) {
  const auto isDoubtful = [](const Piece& drawing) { return drawing.strongestPull > -1 || drawing.weakestJoin < 1; };
  return 10 * std::ranges::count_if(drawings, isDoubtful) <= std::ssize(drawings);
}

float oddsOfGrid(const Page& page, const Candidate& grid, const std::vector<Piece>& drawings, const Network& judge) {
  const std::vector<Rect> cells = inkedCellsOf(grid.slicing, page.rest());
  if (cells.empty() || !page.boxes().empty()) return -certainOdds;
  // The judge knows nothing of file names, so what a name has added to the score is added to its odds.
  const float bonus = grid.score - grid.signals.score(fittedWeights());
  float odds = judge.logOdds(evidenceOnGrid(grid, cells, drawings, !page.setAside().empty()));
  if (cutsThroughFrames(cells, drawings)) odds = std::min(odds, -3.f);
  odds += bonus / 4;
  return page.setAside().empty() && isConvincing(grid) ? std::max(odds, grid.score - convincingScore) : odds;
}

}  // namespace

void addGridBesideText(std::vector<Candidate>& grids, const Page& page, NameHint hint) {
  if (page.setAside().empty() || isEmpty(page.inkOfRest().bounds) || !page.boxes().empty()) return;
  if (auto beside = gridBesideText(page, hint)) grids.insert(grids.begin(), std::move(*beside));
}

Readings findReadings(const Bitmap& sheet, const Ink& ink, NameHint hint, const PageNetworks& networks) {
  Readings readings{.grids = rankCandidates(sheet, ink, hint, fittedWeights()), .gridOdds = certainOdds};
  if (ink.parts.size() > maxPartsOfPage) return withIslands(std::move(readings), ink);
  if (!isWorthReadingAsPage(ink, readings.grids.front())) return readings;
  const Page page(sheet, ink, [&](Rect /*line*/, const Evidence& evidence) { return networks.text.logOdds(evidence); });
  addGridBesideText(readings.grids, page, hint);
  Candidate& best = readings.grids.front();
  if (!hasFewCells(best.slicing, sheet.size())) return readings;
  const std::vector<Piece> drawings = findDrawings(page.rest(), page.inkOfRest(), networks);
  if (drawings.empty() && page.boxes().empty()) return readings;
  readings.page = slicingOfPage(page, boxesOf(drawings));
  readings.pageIsClear = areClearCut(drawings);
  readings.gridOdds = oddsOfGrid(page, best, drawings, networks.oneGrid);
  keepClearOfText(best.slicing, page.rest());
  return readings;
}

}  // namespace fb
