#include "slicing/page/even_rows.hpp"

#include <map>
#include <numeric>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "slicing/page/row_evidence.hpp"

namespace fb {
namespace {

constexpr std::size_t fewestFrames = 3;
constexpr std::size_t mostBandsInRow = 8;
constexpr std::size_t mostDrawingsInRow = 150;

/// Lays all the steps of the row over one another, and returns the widest stretch that stays empty.
EvenCuts roomiestCuts(const std::vector<Piece>& row, int pitch) {
  std::vector<std::pair<int, int>> spans;
  spans.reserve(row.size());
  int reached = 0;
  for (const Piece& drawing : row) {
    spans.emplace_back(drawing.box.x % pitch, (drawing.box.x % pitch) + drawing.box.w);
    reached = std::max(reached, spans.back().second);
  }
  std::ranges::sort(spans);
  EvenCuts widest;
  reached -= pitch;
  for (const auto& [start, end] : spans) {
    if (start - reached + 1 > widest.room) widest = {pitch, reached, start - reached + 1};
    reached = std::max(reached, end);
  }
  return widest;
}

/// A long row of large drawings of like size has no parts to join, and trying its pitches would take long.
bool isPlainRow(const std::vector<Piece>& drawings) {
  constexpr std::size_t longRow = 24;
  constexpr int smallestFigure = 150;
  const auto [least, most] = std::ranges::minmax_element(drawings, {}, &Piece::pixels);
  return drawings.size() >= longRow && least->pixels >= smallestFigure && 3 * least->pixels >= most->pixels;
}

/// `numbers` are those of the row's drawings. Of pitches that part them alike, only the steadiest is kept.
void addWaysToPart(const RowOfDrawings& row, std::span<const int> numbers, std::vector<EvenRow>& ways) {
  if (isPlainRow(row.drawings)) return;
  const int widest = std::ranges::max(row.drawings, {}, [](const Piece& drawing) { return drawing.box.w; }).box.w;
  const int longestPitch = std::min(row.bounds.w / 2, 4 * row.bounds.h);
  std::map<std::vector<std::size_t>, std::pair<float, EvenCuts>> steadiest;
  for (int pitch = std::max({widest, row.bounds.h / 2, 8}); pitch <= longestPitch; ++pitch) {
    checkpoint(64 * row.drawings.size());
    const EvenCuts cuts = roomiestCuts(row.drawings, pitch);
    if (cuts.room == 0) continue;
    const std::vector<RowFrame> frames = framesBetween(row, cuts);
    if (frames.size() < fewestFrames || frames.size() == row.drawings.size()) continue;
    std::vector<std::size_t> counts(frames.size());
    std::ranges::transform(frames, counts.begin(), [](const RowFrame& frame) { return frame.drawings.size(); });
    // A drawing that moves in its cell can make a round pitch look a little less steady than the next.
    const float wander = wanderOf(frames, pitch) - (pitch % 8 == 0 ? 2 : 0);
    auto& best = steadiest.try_emplace(std::move(counts), wander, cuts).first->second;
    if (wander < best.first) best = {wander, cuts};
  }
  for (const auto& [counts, best] : steadiest) {
    EvenRow& way = ways.emplace_back();
    way.evidence = evidenceOnRow(row, framesBetween(row, best.second), best.second);
    auto next = numbers.begin();
    for (const std::size_t count : counts) {
      way.frames.emplace_back(next, next + count);
      next += count;
    }
  }
}

/// Drawings that no level line parts.
struct Band {
  std::vector<int> drawings;
  int top = 0, bottom = 0;
};

std::vector<Band> bandsOf(const std::vector<Piece>& drawings) {
  std::vector<int> order(drawings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) { return drawings[i].box.y; });
  std::vector<Band> bands;
  for (const int i : order) {
    const Rect box = drawings[i].box;
    if (bands.empty() || box.y >= bands.back().bottom) bands.push_back({{}, box.y});
    bands.back().drawings.push_back(i);
    bands.back().bottom = std::max(bands.back().bottom, bottomOf(box));
  }
  return bands;
}

/// A row is one band or several in a run, as scattered sparks leave empty lines between them.
void addEvenRows(const std::vector<Piece>& drawings, int sheetLength, bool areColumns, std::vector<EvenRow>& ways) {
  const std::vector<Band> bands = bandsOf(drawings);
  const auto gapAbove = [&](std::size_t band) {
    return band == 0 || band == bands.size() ? sheetLength : bands[band].top - bands[band - 1].bottom;
  };
  for (std::size_t first = 0; first < bands.size(); ++first) {
    RowOfDrawings row{.sheetLength = sheetLength, .isColumn = areColumns};
    std::vector<int> numbers;
    for (std::size_t last = first; last < std::min(bands.size(), first + mostBandsInRow); ++last) {
      numbers.insert(numbers.end(), bands[last].drawings.begin(), bands[last].drawings.end());
      if (numbers.size() > mostDrawingsInRow) break;
      std::ranges::stable_sort(numbers, {}, [&](int i) { return drawings[i].box.x; });
      row.drawings.clear();
      for (const int i : numbers) row.bounds = united(row.bounds, row.drawings.emplace_back(drawings[i]).box);
      if (row.bands++ > 0) row.widestGapWithin = std::max(row.widestGapWithin, gapAbove(last));
      row.gapToOtherRows = std::min({gapAbove(first), gapAbove(last + 1), row.bounds.h});
      // Bands that are as far apart as the row is from others are rows of their own.
      if (row.bands < 3 || row.widestGapWithin < row.gapToOtherRows) addWaysToPart(row, numbers, ways);
    }
  }
}

}  // namespace

std::vector<EvenRow> findEvenRows(const std::vector<Piece>& drawings, Size sheet) {
  std::vector<EvenRow> ways;
  addEvenRows(drawings, sheet.w, false, ways);
  std::vector<Piece> turned = drawings;
  for (Piece& drawing : turned) {
    drawing.box = transposed(drawing.box);
    std::swap(drawing.across, drawing.down);
  }
  addEvenRows(turned, sheet.h, true, ways);
  return ways;
}

std::vector<Piece> joinEvenRows(const std::vector<Piece>& drawings, Size sheet, const Network& judge) {
  const std::vector<EvenRow> ways = findEvenRows(drawings, sheet);
  std::vector<std::pair<float, const EvenRow*>> believed;
  for (const EvenRow& way : ways) {
    checkpoint(500);
    if (const float odds = judge.logOdds(way.evidence); odds > 0) believed.emplace_back(odds, &way);
  }
  std::ranges::stable_sort(believed, std::greater{}, [](const auto& way) { return way.first; });
  std::vector<bool> taken(drawings.size());
  const auto hasTaken = [&](const std::vector<int>& frame) {
    return std::ranges::any_of(frame, [&](int drawing) { return taken[drawing]; });
  };
  std::vector<Piece> frames;
  for (const auto& [odds, way] : believed) {
    if (std::ranges::any_of(way->frames, hasTaken)) continue;
    for (const std::vector<int>& frame : way->frames) {
      frames.emplace_back();
      for (const int drawing : frame) {
        frames.back().add(drawings[drawing]);
        taken[drawing] = true;
      }
      if (frame.size() > 1) frames.back().weakestJoin = std::min(frames.back().weakestJoin, odds);
    }
  }
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    if (!taken[i]) frames.push_back(drawings[i]);
  }
  return frames;
}

}  // namespace fb
