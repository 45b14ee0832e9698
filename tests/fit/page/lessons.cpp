#include "fit/page/lessons.hpp"

#include "base/box_index.hpp"
#include "slicing/page/even_rows.hpp"
#include "slicing/page/page.hpp"
#include "slicing/reading/grid_evidence.hpp"
#include "slicing/reading/readings.hpp"
#include "slicing/slicings.hpp"

namespace fit {
namespace {

using fb::Piece;
using fb::Rect;

constexpr std::size_t mostPiecesStudied = 1200;
constexpr std::size_t lessonsPerSheet = 250;

/// Keeps a sample of a sheet's lessons, weighted so that a crowded sheet teaches little more than a plain one.
void addSample(std::vector<Lesson> own, float importance, std::vector<Lesson>& lessons) {
  const auto wanted = static_cast<std::size_t>(lessonsPerSheet * std::max(1.f, importance));
  const std::size_t step = 1 + (own.size() / wanted);
  const float weight = importance * step / std::sqrt(own.size() + 20.f);
  for (std::size_t i = 0; i < own.size(); i += step) {
    own[i].weight *= weight;
    lessons.push_back(std::move(own[i]));
  }
}

}  // namespace

Study::Study(const PracticeSheet& practice)
    : practice_(&practice), counter_(support::withoutBackground(practice.sheet.pixels, practice.sheet.background)) {
  const support::LabelledSheet& sheet = practice.sheet;
  frames_ = support::cellsOf(sheet.truth, sheet.pixels.size());
  std::erase_if(frames_, [&](Rect frame) { return counter_.in(frame) == 0; });
  const fb::Bitmap pixels = support::withoutBackground(sheet.pixels, sheet.background);
  const fb::Ink ink = fb::measureInk(pixels);
  std::vector<Lesson> lines;
  const fb::Page page(pixels, ink, [&](Rect line, const fb::Evidence& evidence) {
    const auto holdsLine = [&](Rect frame) {
      return 4 * counter_.in(fb::intersection(frame, line)) > counter_.in(line) / std::max(1, line.w / frame.w);
    };
    lines.push_back({evidence, std::ranges::none_of(frames_, holdsLine)});
    return lines.back().answer ? 10.f : -10.f;
  });
  addSample(std::move(lines), practice.importance, textLessons_);
  if (!page.boxes().empty() || fb::isEmpty(page.inkOfRest().bounds)) return;
  ink_ = page.inkOfRest();
  pieces_ = fb::piecesOf(page.rest(), ink_);
  if (pieces_.pieces.size() > mostPiecesStudied) pieces_ = {};
  std::vector<fb::Candidate> grids = fb::rankCandidates(pixels, ink, {}, fb::fittedWeights());
  fb::addGridBesideText(grids, page, {});
  grid_ = grids.front();
  gridCells_ = fb::inkedCellsOf(grid_.slicing, page.rest());
  hasText_ = !page.setAside().empty();
  gridIsSteady_ = sheet.truth.grid
                      ? support::isRight(grid_.slicing, sheet.truth, pixels)
                      : practice.kind == "resized" && support::judge(gridCells_, frames_, counter_).isRight();
}

int Study::frameOf(Rect box) const {
  const auto holder = std::ranges::find_if(frames_, [&](Rect frame) { return fb::shareIn(box, frame) > 0.7f; });
  return holder == frames_.end() ? -1 : static_cast<int>(holder - frames_.begin());
}

bool Study::isInFrames(Rect box) const {
  return std::ranges::any_of(frames_, [&](Rect frame) { return fb::overlap(box, frame); });
}

void Study::addPairLessons(const fb::Network& network, std::vector<Lesson>& lessons) const {
  std::vector<Lesson> own;
  fb::joinIntoDrawings(pieces_, ink_, [&](const std::vector<Piece>& pieces, const fb::Neighbours& pair) {
    const Piece &lesser = pieces[pair.lesser], &greater = pieces[pair.greater];
    const int frame = frameOf(lesser.box), other = frameOf(greater.box);
    // Pieces that were wrongly joined before should gather no more, or one mistake would spread over the sheet.
    const bool spreads =
        frame < 0 ||
        (other < 0 && (fb::shareIn(lesser.box, greater.box) < 0.5f || 4 * lesser.pixels > counter_.in(frames_[frame])));
    if (spreads && isInFrames(lesser.box) && isInFrames(greater.box)) {
      own.push_back({pair.evidence, false, 1});
    } else if (frame >= 0 && other >= 0) {
      // A speck in the wrong frame matters less than half a drawing does.
      const float share = static_cast<float>(lesser.pixels) / counter_.in(frames_[frame]);
      own.push_back(
          {pair.evidence, frame == other, std::clamp(3 * std::sqrt(share), 0.2f, frame == other ? 1.f : 1.5f)});
    }
    if (!network.weights.empty()) return network.logOdds(pair.evidence);
    const int gap = std::max(0, fb::clearanceBetween(lesser.box, greater.box));
    return frame >= 0 && frame == other ? 4.f / (1 + gap) : -1.f;
  });
  addSample(std::move(own), practice_->importance, lessons);
}

std::vector<Piece> Study::drawings(const fb::Network& sameDrawing) const {
  return fb::joinIntoDrawings(pieces_, ink_, [&](const std::vector<Piece>& /*all*/, const fb::Neighbours& pair) {
    return sameDrawing.logOdds(pair.evidence);
  });
}

void Study::addRowLessons(const std::vector<Piece>& drawings, std::vector<Lesson>& lessons) const {
  std::vector<int> frameOfDrawing;
  frameOfDrawing.reserve(drawings.size());
  for (const Piece& drawing : drawings) frameOfDrawing.push_back(frameOf(drawing.box));
  std::vector<Lesson> own;
  for (fb::EvenRow& row : fb::findEvenRows(drawings, practice_->sheet.pixels.size())) {
    const auto isOneFrame = [&](const std::vector<int>& joined) {
      return std::ranges::all_of(joined, [&](int i) { return frameOfDrawing[i] == frameOfDrawing[joined.front()]; });
    };
    const auto isUnknown = [&](const std::vector<int>& joined) { return frameOfDrawing[joined.front()] < 0; };
    if (std::ranges::any_of(row.frames, isUnknown)) continue;
    const auto wrong = std::ranges::count_if(row.frames, std::not_fn(isOneFrame));
    const auto joins = std::ranges::count_if(row.frames, [](const auto& joined) { return joined.size() > 1; });
    // Each counts by the frames that it would gain or lose.
    const float frames = wrong > 0 ? 2.f * wrong : 1.5f * joins;
    own.push_back({std::move(row.evidence), wrong == 0, std::sqrt(frames)});
  }
  for (Lesson& lesson : own) {
    lesson.weight *= std::min(practice_->importance, 3.f);
    lessons.push_back(std::move(lesson));
  }
}

void Study::addGridLesson(const std::vector<Piece>& drawings, std::vector<Lesson>& lessons) const {
  if (drawings.empty() || gridCells_.empty()) return;
  const auto worth = [&](const std::vector<Rect>& cells) {
    const support::Verdict verdict = support::judge(cells, frames_, counter_);
    return verdict.share() + (verdict.isRight() ? 0.5 : 0);
  };
  // Where both find the frames, a true grid is far better than free cells, and a false one somewhat worse.
  const double lead = worth(gridCells_) - worth(fb::boxesOf(drawings)) + (gridIsSteady_ ? 3 : 0) -
                      (practice_->sheet.truth.grid || !grid_.slicing.grid ? -0.05 : 0.2);
  const float importance = std::clamp(practice_->importance, 1.f, 4.f);
  lessons.push_back({fb::evidenceOnGrid(grid_, gridCells_, drawings, hasText_), lead > 0,
                     importance * static_cast<float>(std::abs(lead))});
}

}  // namespace fit
