#include "detect.hpp"

#include "candidates.hpp"
#include "guides.hpp"

namespace fb {
namespace {

constexpr std::size_t mostReadings = 3;
/// Scores are log odds, so this lead makes the best reading about seven times as likely as the next.
constexpr float clearLead = 2;

/// The ink before each cut, which is the same for two grids that part the ink alike along this axis.
std::vector<int> inkAtCuts(const InkProfile& profile, int offset, int pitch) {
  std::vector<int> amounts;
  int passed = 0;
  for (int at = offset; at < std::ssize(profile.pixels); ++at) {
    if ((at - offset) % pitch == 0 && passed > (amounts.empty() ? 0 : amounts.back())) amounts.push_back(passed);
    passed += profile.pixels[at];
  }
  if (!amounts.empty() && amounts.back() == passed) amounts.pop_back();
  return amounts;
}

bool slicesAlike(const Ink& ink, const Reading& a, const Reading& b) {
  if (!a.grid || !b.grid) return false;
  const auto cuts = [&](const Grid& grid) {
    return std::pair(inkAtCuts(ink.columns, grid.offset.x, grid.cell.w + grid.spacing.x),
                     inkAtCuts(ink.rows, grid.offset.y, grid.cell.h + grid.spacing.y));
  };
  return cuts(*a.grid) == cuts(*b.grid);
}

/// Whether each island has a cell of the grid to itself, so that the islands add nothing to it.
bool holdsOneEach(const Grid& grid, const std::vector<Rect>& islands, Size image) {
  std::vector<bool> taken(static_cast<std::size_t>(grid.columns(image)) * grid.rows(image));
  for (const Rect island : islands) {
    const auto cell = grid.cellAt(image, {island.x, island.y});
    if (!cell || intersection(grid.rect(cell->x, cell->y), island) != island) return false;
    const int number = (cell->y * grid.columns(image)) + cell->x;
    if (taken[number]) return false;
    taken[number] = true;
  }
  return true;
}

}  // namespace

Detection detectCells(const Bitmap& sheet, std::string_view fileName) {
  const Ink ink = measureInk(sheet);
  if (ink.parts.empty()) return {{{Grid{{std::max(1, sheet.width()), std::max(1, sheet.height())}}}}, false};
  std::vector<Candidate> candidates = rankCandidates(sheet, ink, hintInName(fileName, sheet.size()), fittedWeights());
  if (const auto guides = findGuides(sheet, ink.bounds); guides && validate(guides->grid, sheet.size())) {
    // Drawn lines are the artist's own word.
    candidates.insert(candidates.begin(), {{guides->grid}, {}, std::numeric_limits<float>::infinity()});
  }
  Detection detection;
  for (const Candidate& candidate : candidates) {
    const auto repeats = [&](const Reading& kept) {
      const Reading& next = candidate.reading;
      if (kept.grid && next.grid) return slicesAlike(ink, kept, next);
      return kept.grid && holdsOneEach(*kept.grid, next.islands, sheet.size());
    };
    if (std::ranges::any_of(detection.readings, repeats)) continue;
    if (detection.readings.size() == 1) detection.sure = candidates.front().score - candidate.score >= clearLead;
    detection.readings.push_back(candidate.reading);
    if (detection.readings.size() == mostReadings) break;
  }
  return detection;
}

}  // namespace fb
