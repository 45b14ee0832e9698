#include "slicing/page/even_rows.hpp"

#include <bit>
#include <numeric>

#include "base/cancellation.hpp"
#include "slicing/page/measures.hpp"
#include "slicing/page/rects.hpp"

namespace fb {
namespace {

constexpr std::size_t fewestFrames = 3;
constexpr std::size_t mostBandsInRow = 8;
constexpr std::size_t mostDrawingsInRow = 150;

/// Where cuts at even steps can start without meeting a drawing: anywhere in `room` pixels from `start`.
struct CutPlaces {
  int start = 0, room = 0;
};

/// Lays all the steps of the row over one another, and returns the widest stretch that stays empty.
CutPlaces widestCutPlaces(const std::vector<Piece>& row, int pitch) {
  std::vector<std::pair<int, int>> spans;
  spans.reserve(row.size());
  int reached = 0;
  for (const Piece& drawing : row) {
    spans.emplace_back(drawing.box.x % pitch, (drawing.box.x % pitch) + drawing.box.w);
    reached = std::max(reached, spans.back().second);
  }
  std::ranges::sort(spans);
  CutPlaces widest;
  reached -= pitch;
  for (const auto& [start, end] : spans) {
    if (start - reached + 1 > widest.room) widest = {reached, start - reached + 1};
    reached = std::max(reached, end);
  }
  return widest;
}

/// A row's drawings from the left, and what is measured of them once for all pitches.
struct RowOfDrawings {
  std::vector<int> numbers;
  std::vector<Piece> drawings;
  Rect bounds;
  int bands = 0;
  int gapToOtherRows = 0, widestGapWithin = 0;
};

struct RowFrame {
  Piece piece;
  int step = 0;
  int widestGap = 0;  ///< Between its drawings.
  int largest = 0;    ///< The pixels of its largest drawing.
  float leastPull = 0;
};

Evidence evidenceOnRow(const RowOfDrawings& row, const std::vector<RowFrame>& frames, int pitch, CutPlaces places,
                       int sheetLength) {
  const auto count = static_cast<float>(frames.size());
  float likeness = 0, wander = 0, covered = 0, innerGap = 0, dominance = 0, joined = 0, fill = 0, ink = 0;
  int outerGap = pitch;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Piece& frame = frames[i].piece;
    covered += frame.box.w;
    innerGap = std::max<float>(innerGap, frames[i].widestGap);
    dominance += static_cast<float>(frames[i].largest) / frame.pixels / count;
    joined += asNumber(frames[i].largest < frame.pixels) / count;
    fill += frame.pixels / areaOf(frame.box) / count;
    ink += frame.pixels;
    if (i == 0) continue;
    const Piece& before = frames[i - 1].piece;
    likeness += colourLikeness(before, frame) / (count - 1);
    const int moved = frame.box.x + rightOf(frame.box) - before.box.x - rightOf(before.box);
    wander += std::abs((moved / 2.f) - (pitch * (frames[i].step - frames[i - 1].step))) / (count - 1);
    outerGap = std::min(outerGap, gapAcross(before.box, frame.box));
  }
  float drawingFill = 0, drawingHeight = 0, pull = 0, leastPull = Piece::sureOdds;
  for (const RowFrame& frame : frames) {
    if (frame.largest == frame.piece.pixels) continue;
    pull += frame.leastPull / (joined * count);
    leastPull = std::min(leastPull, frame.leastPull);
  }
  for (const Piece& drawing : row.drawings) {
    drawingFill += drawing.pixels / areaOf(drawing.box) * drawing.pixels / ink;
    drawingHeight += static_cast<float>(drawing.box.h) * drawing.pixels / ink;
  }
  const float emptyShare = std::max(0.01f, 1 - (covered / row.bounds.w));
  const int toOrigin = ((-places.start % pitch) + pitch) % pitch;
  return {std::log(count),
          logRatio(row.drawings.size(), count),
          logRatio(frames.back().step - frames.front().step + 1, count),
          std::log1p(-(count - 2) * std::log(emptyShare)),
          logRatio(places.room, pitch),
          logRatio(pitch, row.bounds.h),
          std::abs(logRatio(pitch, row.bounds.h)),
          logRatio(pitch - places.room + 1, covered / count),
          logRatio(drawingHeight, row.bounds.h),
          std::log(static_cast<float>(pitch)),
          asNumber(toOrigin < places.room),
          asNumber(sheetLength % pitch == 0),
          std::min(std::countr_zero(static_cast<unsigned>(pitch)), 4) / 4.f,
          spreadOf(frames, [](const RowFrame& frame) { return frame.piece.pixels; }),
          spreadOf(frames, [](const RowFrame& frame) { return frame.piece.box.w; }),
          spreadOf(frames, [](const RowFrame& frame) { return frame.piece.box.h; }),
          spreadOf(row.drawings, [](const Piece& drawing) { return drawing.pixels; }),
          spreadOf(row.drawings, [](const Piece& drawing) { return drawing.box.h; }),
          logRatio(ink, row.drawings.size() * 100.f),
          likeness,
          std::log1p(wander),
          logRatio(wander + 1, pitch),
          logRatio(innerGap + 1, outerGap + 1),
          logRatio(row.widestGapWithin + 1, row.gapToOtherRows + 1),
          std::log(static_cast<float>(row.bands)),
          dominance,
          joined,
          fill,
          drawingFill,
          pull,
          leastPull};
}

void addWaysToPart(const RowOfDrawings& row, int sheetLength, std::vector<EvenRow>& ways) {
  const int widest = std::ranges::max(row.drawings, {}, [](const Piece& drawing) { return drawing.box.w; }).box.w;
  const int longestPitch = std::min(row.bounds.w / 2, 4 * row.bounds.h);
  for (int pitch = std::max({widest, row.bounds.h / 2, 8}); pitch <= longestPitch; ++pitch) {
    checkpoint(32 * row.drawings.size());
    const CutPlaces places = widestCutPlaces(row.drawings, pitch);
    if (places.room == 0) continue;
    std::vector<RowFrame> frames;
    EvenRow way;
    for (std::size_t i = 0; i < row.drawings.size(); ++i) {
      const Piece& drawing = row.drawings[i];
      const int step = (drawing.box.x - places.start + pitch) / pitch;
      if (frames.empty() || frames.back().step != step) {
        frames.push_back({drawing, step, 0, drawing.pixels, drawing.strongestPull});
        way.frames.emplace_back();
      } else {
        RowFrame& frame = frames.back();
        frame.widestGap = std::max(frame.widestGap, gapAcross(frame.piece.box, drawing.box));
        frame.largest = std::max(frame.largest, drawing.pixels);
        frame.leastPull = std::min(frame.leastPull, drawing.strongestPull);
        frame.piece.add(drawing);
      }
      way.frames.back().push_back(row.numbers[i]);
    }
    if (frames.size() < fewestFrames || frames.size() == row.drawings.size()) continue;
    way.evidence = evidenceOnRow(row, frames, pitch, places, sheetLength);
    ways.push_back(std::move(way));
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
void addEvenRows(const std::vector<Piece>& drawings, int sheetLength, std::vector<EvenRow>& ways) {
  const std::vector<Band> bands = bandsOf(drawings);
  const auto gapAbove = [&](std::size_t band) {
    return band == 0 || band == bands.size() ? sheetLength : bands[band].top - bands[band - 1].bottom;
  };
  for (std::size_t first = 0; first < bands.size(); ++first) {
    RowOfDrawings row;
    for (std::size_t last = first; last < std::min(bands.size(), first + mostBandsInRow); ++last) {
      row.numbers.insert(row.numbers.end(), bands[last].drawings.begin(), bands[last].drawings.end());
      if (row.numbers.size() > mostDrawingsInRow) break;
      std::ranges::stable_sort(row.numbers, {}, [&](int i) { return drawings[i].box.x; });
      row.drawings.clear();
      for (const int i : row.numbers) row.bounds = united(row.bounds, row.drawings.emplace_back(drawings[i]).box);
      if (row.bands++ > 0) row.widestGapWithin = std::max(row.widestGapWithin, gapAbove(last));
      row.gapToOtherRows = std::min({gapAbove(first), gapAbove(last + 1), row.bounds.h});
      // Bands that are as far apart as the row is from others are rows of their own.
      if (row.bands < 3 || row.widestGapWithin < row.gapToOtherRows) addWaysToPart(row, sheetLength, ways);
    }
  }
}

}  // namespace

std::vector<EvenRow> findEvenRows(const std::vector<Piece>& drawings, Size sheet) {
  std::vector<EvenRow> ways;
  addEvenRows(drawings, sheet.w, ways);
  const std::size_t rows = ways.size();
  std::vector<Piece> turned = drawings;
  for (Piece& drawing : turned) drawing.box = transposed(drawing.box);
  addEvenRows(turned, sheet.h, ways);
  for (std::size_t i = 0; i < ways.size(); ++i) ways[i].evidence.push_back(asNumber(i >= rows));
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
