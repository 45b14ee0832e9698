#include "slicing/detect.hpp"

#include "base/cancellation.hpp"
#include "image/rows.hpp"
#include "slicing/grids/guides.hpp"
#include "slicing/reading/readings.hpp"
#include "slicing/slicings.hpp"

namespace fb {
namespace {

/// Scores are log odds, so this lead makes the best slicing about seven times as likely as the next.
constexpr float clearLead = 2;

/// The ink before each cut, which is the same for two grids that part the ink alike along this axis.
std::vector<int> inkAtCuts(const InkProfile& profile, int offset, int pitch) {
  std::vector<int> amounts;
  for (int at = offset + pitch; at < std::ssize(profile.before); at += pitch) {
    checkpoint(1);
    const int amount = profile.before[at];
    if (amount > (amounts.empty() ? 0 : amounts.back()) && amount < profile.before.back()) amounts.push_back(amount);
  }
  return amounts;
}

/// Grids that part the ink alike still differ if their pitches do, since the frames then play at other places.
bool cutsInkAlike(const Ink& ink, const Grid& a, const Grid& b, bool mindPitch) {
  const auto alike = [&](const InkProfile& profile, int Size::* side, int Point::* along) {
    const int pitch = a.cell.*side + a.spacing.*along, otherPitch = b.cell.*side + b.spacing.*along;
    const std::vector<int> cuts = inkAtCuts(profile, a.offset.*along, pitch);
    return cuts == inkAtCuts(profile, b.offset.*along, otherPitch) &&
           (!mindPitch || cuts.empty() || pitch == otherPitch);
  };
  return alike(ink.columns, &Size::w, &Point::x) && alike(ink.rows, &Size::h, &Point::y);
}

/// Whether each island has a cell of the grid to itself, so that the islands add nothing to it.
bool hasOneIslandPerCell(const Grid& grid, const std::vector<Rect>& islands, Size image) {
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

bool holdSameInk(const std::vector<Rect>& cells, const std::vector<Rect>& others, const Bitmap& sheet) {
  const auto inkOf = [&](Rect cell) { return inkBounds(sheet, cell); };
  return std::ranges::equal(cells, others, {}, inkOf, inkOf);
}

/// Puts the page among the grids, with a score that is as far from the best grid's as their odds are.
std::vector<Candidate> ranked(Readings readings) {
  std::vector<Candidate> all = std::move(readings.grids);
  const float bestGrid = all.front().score;
  // The grid beside the text comes first, though one that runs on over the text may have scored more.
  for (Candidate& other : std::span(all).subspan(1)) {
    if (other.slicing.setAside.size() < all.front().slicing.setAside.size())
      other.score = std::min(other.score, bestGrid - clearLead);
  }
  if (!readings.page) return all;
  if (readings.gridOdds > 0) {
    // It is always offered, as the other grids are mostly the best one with a slip.
    all.insert(all.begin() + std::min<std::ptrdiff_t>(2, std::ssize(all)),
               {std::move(*readings.page), {}, bestGrid - readings.gridOdds});
    return all;
  }
  const float score = readings.pageIsClear ? noGridScore : noGridScore - 1;
  for (Candidate& grid : all) grid.score += score + readings.gridOdds - bestGrid;
  all.insert(all.begin(), {std::move(*readings.page), {}, score});
  return all;
}

Detection oneUnsureCell(const Bitmap& sheet) {
  return {{{Grid{{std::max(1, sheet.width()), std::max(1, sheet.height())}}}}, false};
}

Detection findSlicings(const Bitmap& sheet, std::string_view fileName) {
  ProgressStage stage(0, 0.7);
  const Ink ink = measureInk(sheet);
  stage.next(1);
  const NameHint hint = hintInName(fileName, sheet.size());
  const bool flat = isOneColour(sheet);
  if (isEmpty(ink.bounds) || (flat && hint.cell == Size{} && hint.count == Size{})) return oneUnsureCell(sheet);
  std::vector<Candidate> candidates = ranked(findReadings(sheet, ink, hint, fittedNetworks()));
  if (const auto guides = findGuides(sheet, ink.bounds); guides && validate(guides->grid, sheet.size())) {
    // Guide lines were drawn by the artist, so they always win.
    candidates.insert(candidates.begin(), {{guides->grid}, {}, std::numeric_limits<float>::infinity()});
  }
  const auto isPastLimit = [&](const Candidate& candidate) {
    return candidate.slicing.grid && !validate(*candidate.slicing.grid, sheet.size());
  };
  const bool bestIsPastLimit = isPastLimit(candidates.front());
  std::erase_if(candidates, isPastLimit);
  if (candidates.empty()) return oneUnsureCell(sheet);
  Detection detection{.sure = !bestIsPastLimit && candidates.front().score >= noGridScore};
  for (const Candidate& candidate : candidates) {
    const Slicing& next = candidate.slicing;
    const bool close = candidates.front().score - candidate.score < clearLead;
    const auto repeats = [&](const Slicing& kept) {
      if (kept.grid && next.grid) return cutsInkAlike(ink, *kept.grid, *next.grid, close);
      if (kept.grid) return hasOneIslandPerCell(*kept.grid, next.islands, sheet.size());
      return !next.grid && holdSameInk(kept.islands, next.islands, sheet);
    };
    if (std::ranges::any_of(detection.slicings, repeats)) continue;
    if (close && !detection.slicings.empty()) detection.sure = false;
    detection.slicings.push_back(candidate.slicing);
    if (detection.slicings.size() == maxSlicings) break;
  }
  return detection;
}

}  // namespace

Detection detectCells(const Bitmap& sheet, std::string_view fileName, const Progress& progress) {
  return runCancellable(progress, [&] { return findSlicings(sheet, fileName); }, oneUnsureCell(sheet));
}

}  // namespace fb
