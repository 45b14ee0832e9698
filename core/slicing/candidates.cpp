#include "candidates.hpp"

#include "divisions.hpp"
#include "islands.hpp"

namespace fb {
namespace {

constexpr std::size_t gridsExamined = 80;
constexpr std::size_t partsExamined = 600;

/// A strip has the same margin across it as along it, where its ink leaves room.
Division withMarginOf(const Division& other, Division division, const Axis& axis) {
  const bool room = other.offset <= std::min(axis.inkStart, axis.length - axis.inkEnd);
  if (division.whole && division.cell == axis.length && room) {
    division.offset = other.offset;
    division.spacing = other.spacing;
    division.cell -= 2 * other.offset;
  }
  return division;
}

Candidate pairUp(const Axis& columns, Division across, const Axis& rows, Division down) {
  using enum Signal;
  across = withMarginOf(down, across, columns);
  down = withMarginOf(across, down, rows);
  Signals signals = across.signals + down.signals;
  signals[Hinted] = across.signals[Hinted] * down.signals[Hinted];
  signals[Still] = across.whole && down.whole;
  signals[Square] = across.cell == down.cell && signals[Still] == 0;
  signals[Mismatch] = across.offset != down.offset || across.spacing != down.spacing;
  // An undivided axis may end in spare canvas, so its cell is only known to reach the end of the ink.
  const int width = across.whole ? std::clamp(down.cell, columns.inkEnd - across.offset, across.cell) : across.cell;
  const int height = down.whole ? std::clamp(width, rows.inkEnd - down.offset, down.cell) : down.cell;
  signals[Oblong] = std::abs(std::log(static_cast<float>(width) / height));
  return {{Grid{{across.cell, down.cell}, {across.offset, down.offset}, {across.spacing, down.spacing}}}, signals};
}

/// A good cell holds one large part, and a good grid cuts through none.
void measureParts(std::span<const InkPart> parts, Candidate& candidate) {
  const Grid& grid = *candidate.reading.grid;
  const auto placeOf = [&](int x, int y) {
    return std::pair((y - grid.offset.y) / (grid.cell.h + grid.spacing.y),
                     (x - grid.offset.x) / (grid.cell.w + grid.spacing.x));
  };
  std::vector<std::pair<std::pair<int, int>, int>> placed;
  float total = 0, severed = 0, crowding = 0;
  for (const auto& [box, pixels] : parts) {
    total += pixels;
    if (placeOf(box.x, box.y) != placeOf(box.x + box.w - 1, box.y + box.h - 1)) severed += pixels;
    placed.emplace_back(placeOf(box.x + (box.w / 2), box.y + (box.h / 2)), pixels);
  }
  std::ranges::sort(placed);
  for (std::size_t i = 1; i < placed.size(); ++i) {
    if (placed[i - 1].first == placed[i].first) crowding += placed[i - 1].second;
  }
  candidate.signals[Signal::Crowded] = crowding / total;
  candidate.signals[Signal::Severed] = std::sqrt(severed / total);
}

/// An atlas is packed tightly, with drawings of many sizes.
Candidate asIslands(std::vector<Rect> islands, Rect inked) {
  float area = 0, sum = 0, squares = 0;
  for (const Rect island : islands) {
    const float size = static_cast<float>(island.w) * island.h;
    area += size;
    sum += size * std::log(size);
    squares += size * std::log(size) * std::log(size);
  }
  Signals signals;
  signals[Signal::Islands] = 1;
  signals[Signal::Packed] = area / inked.w / inked.h;
  signals[Signal::Varied] = std::log(static_cast<float>(islands.size()));
  return {{std::nullopt, std::move(islands)}, signals};
}

void sortByScore(std::vector<Candidate>& candidates, const Signals& weights) {
  for (Candidate& candidate : candidates) candidate.score = candidate.signals.score(weights);
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
}

}  // namespace

std::vector<Candidate> rankCandidates(const Bitmap& sheet, const Ink& ink, NameHint hint, const Signals& weights) {
  const Axis columns = measureAxis(sheet, ink, Along::Across);
  const Axis rows = measureAxis(sheet, ink, Along::Down);
  const std::vector<Division> downs = likelyDivisions(rows, {hint.cell.h, hint.count.h}, weights);
  std::vector<Candidate> candidates;
  for (const Division& across : likelyDivisions(columns, {hint.cell.w, hint.count.w}, weights)) {
    for (const Division& down : downs) {
      Candidate candidate = pairUp(columns, across, rows, down);
      if (validate(*candidate.reading.grid, sheet.size())) candidates.push_back(std::move(candidate));
    }
  }
  sortByScore(candidates, weights);
  std::size_t place = 0;
  std::erase_if(candidates,
                [&](const Candidate& c) { return ++place > gridsExamined && c.signals[Signal::Still] == 0; });

  std::vector<InkPart> largest(std::min(partsExamined, ink.parts.size()));
  std::ranges::partial_sort_copy(std::span(ink.parts).first(std::min(4 * partsExamined, ink.parts.size())), largest,
                                 std::greater{}, &InkPart::pixels, &InkPart::pixels);
  for (Candidate& candidate : candidates) measureParts(largest, candidate);
  std::vector<Rect> islands = islandsOf(ink);
  if (islands.size() > 1 && islands.size() <= mostCells)
    candidates.push_back(asIslands(std::move(islands), ink.bounds));
  sortByScore(candidates, weights);
  return candidates;
}

}  // namespace fb
