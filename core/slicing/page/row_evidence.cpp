#include "slicing/page/row_evidence.hpp"

#include <bit>

#include "base/rects.hpp"
#include "slicing/page/measures.hpp"

namespace fb {
namespace {

void addCuts(Evidence& evidence, const RowOfDrawings& row, const std::vector<RowFrame>& frames, EvenCuts cuts) {
  const auto count = static_cast<float>(frames.size());
  const float width = meanOf(frames, [](const RowFrame& frame) { return frame.whole.box.w; });
  const float emptyShare = std::max(0.01f, 1 - (width * count / row.bounds.w));
  const int pitch = cuts.pitch, toSheetEdge = ((-cuts.start % pitch) + pitch) % pitch;
  evidence.insert(
      evidence.end(),
      {std::log(count), logRatio(frames.back().step - frames.front().step + 1, count),
       std::log1p(-(count - 2) * std::log(emptyShare)), logRatio(cuts.room, pitch), logRatio(pitch, row.bounds.h),
       std::abs(logRatio(pitch, row.bounds.h)), logRatio(pitch - cuts.room + 1, width), logRatio(pitch, 32),
       asNumber(toSheetEdge < cuts.room), asNumber(row.sheetLength % pitch == 0),
       std::min(std::countr_zero(static_cast<unsigned>(pitch)), 4) / 4.f, asNumber(row.isColumn),
       logRatio(row.widestGapWithin + 1, row.gapToOtherRows + 1), logRatio(row.bands, 1)});
}

/// Frames of one animation change little from each to the next.
void addLikeness(Evidence& evidence, const std::vector<RowFrame>& frames, int pitch) {
  const auto change = [&](auto measure) {
    return meanOfPairs(frames, [&](const RowFrame& a, const RowFrame& b) { return measure(a.whole, b.whole); });
  };
  const float wander = wanderOf(frames, pitch);
  const float drift = meanOfPairs(frames, [&](const RowFrame& a, const RowFrame& b) {
    return std::abs(b.whole.across.centre() - a.whole.across.centre() - (pitch * (b.step - a.step)));
  });
  const float bob = change([](const Piece& a, const Piece& b) { return std::abs(a.down.centre() - b.down.centre()); });
  evidence.insert(
      evidence.end(),
      {change(colourLikeness), std::log1p(wander), logRatio(wander + 1, pitch), logRatio(drift + 1, pitch),
       logRatio(bob + 1, pitch),
       std::sqrt(change([](const Piece& a, const Piece& b) { return std::abs(logRatio(a.pixels, b.pixels)); })),
       std::sqrt(change([](const Piece& a, const Piece& b) { return std::abs(logRatio(a.box.w, b.box.w)); })),
       std::sqrt(change([](const Piece& a, const Piece& b) { return std::abs(logRatio(a.box.h, b.box.h)); })),
       logRatio(change([](const Piece& a, const Piece& b) { return gapAcross(a.box, b.box); }) + 1, pitch),
       meanOf(frames, [](const RowFrame& frame) { return frame.whole.pixels / areaOf(frame.whole.box); })});
}

/// What it would join: specks that nearly joined by themselves, or drawings that each look like a frame.
void addJoins(Evidence& evidence, const RowOfDrawings& row, std::vector<RowFrame> frames) {
  const auto count = static_cast<float>(frames.size());
  std::erase_if(frames, [](const RowFrame& frame) { return frame.drawings.size() == 1; });
  const auto leastPull = [](const RowFrame& frame) {
    return std::ranges::min(frame.drawings, {}, &Piece::strongestPull).strongestPull;
  };
  const auto largest = [](const RowFrame& frame) { return std::ranges::max(frame.drawings, {}, &Piece::pixels); };
  const auto widestGap = [](const RowFrame& frame) {
    int gap = 0;
    for (std::size_t i = 1; i < frame.drawings.size(); ++i) {
      gap = std::max(gap, clearanceBetween(frame.drawings[i - 1].box, frame.drawings[i].box));
    }
    return logRatio(gap + 1, std::max(frame.whole.box.w, frame.whole.box.h));
  };
  evidence.insert(
      evidence.end(),
      {frames.size() / count, logRatio(row.drawings.size(), count), meanOf(frames, leastPull),
       leastPull(std::ranges::min(frames, {}, leastPull)), meanOf(frames, widestGap),
       meanOf(frames, [&](const RowFrame& frame) { return 1.f * largest(frame).pixels / frame.whole.pixels; }),
       meanOf(frames, [&](const RowFrame& frame) { return logRatio(largest(frame).box.h, row.bounds.h); }),
       meanOf(frames, [&](const RowFrame& frame) { return logRatio(largest(frame).pixels, 100); }),
       meanOf(frames, [&](const RowFrame& frame) { return largest(frame).pixels / areaOf(largest(frame).box); }),
       spreadOf(row.drawings, [](const Piece& drawing) { return drawing.pixels; }),
       spreadOf(row.drawings, [](const Piece& drawing) { return drawing.box.h; })});
}

}  // namespace

std::vector<RowFrame> framesBetween(const RowOfDrawings& row, EvenCuts cuts) {
  std::vector<RowFrame> frames;
  for (const Piece& drawing : row.drawings) {
    const int step = cuts.stepOf(drawing.box);
    if (frames.empty() || frames.back().step != step) frames.push_back({{}, step, {&drawing, std::size_t{0}}});
    frames.back().whole.add(drawing);
    frames.back().drawings = {frames.back().drawings.data(), &drawing + 1};
  }
  return frames;
}

float wanderOf(const std::vector<RowFrame>& frames, int pitch) {
  const auto middle = [&](const RowFrame& frame) {
    return frame.whole.box.x + (frame.whole.box.w / 2.f) - (pitch * frame.step);
  };
  return meanOfPairs(frames, [&](const RowFrame& a, const RowFrame& b) { return std::abs(middle(a) - middle(b)); });
}

Evidence evidenceOnRow(const RowOfDrawings& row, const std::vector<RowFrame>& frames, EvenCuts cuts) {
  Evidence evidence;
  addCuts(evidence, row, frames, cuts);
  addLikeness(evidence, frames, cuts.pitch);
  addJoins(evidence, row, frames);
  return evidence;
}

}  // namespace fb
