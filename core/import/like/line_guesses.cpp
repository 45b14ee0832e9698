#include "import/like/line_guesses.hpp"

#include <array>
#include <map>
#include <numeric>

#include "base/cancellation.hpp"

namespace fb {
namespace {

constexpr std::size_t keptGuesses = 16;
constexpr int widestGuessedGap = 16;
constexpr int shapeSlices = 12;

/// What the ink says about one way to cut it. Each number is a share, from 0 to 1.
struct CutMeasures {
  double cut = 0;      ///< How much ink the cuts cross, where cuts at random places would give 1.
  double outside = 0;  ///< The ink that is in no cell.
  double doubled = 0;  ///< 1 if the cells fall apart into equal parts, each with ink of its own.
  std::array<double, shapeSlices>
      shape{};  ///< How the ink is spread across a cell, with all cells laid on one another.
};

class InkAlongAxis {
 public:
  InkAlongAxis(const InkProfile& ink, int length) : ink_(ink), length_(length) {
    const auto inked = std::ranges::count_if(ink.pixels, [](int pixels) { return pixels > 0; });
    meanJoined_ = std::max(1.0, std::reduce(ink.joined.begin(), ink.joined.end(), 0.0) / std::max<double>(1, inked));
    end_ = static_cast<int>(std::ranges::lower_bound(ink.before, ink.before.back()) - ink.before.begin());
  }

  int inkedCount(GridLines lines) const {
    return std::min(lines.count(length_), (std::max(0, end_ - lines.offset - 1) / lines.pitch()) + 1);
  }

  CutMeasures measure(GridLines lines) const {
    CutMeasures measures;
    const int count = inkedCount(lines);
    checkpoint(static_cast<std::size_t>(count) * shapeSlices);
    const double all = std::max(1, ink_.before.back());
    double crossed = 0, inside = 0;
    for (int i = 0; i < count; ++i) {
      const int start = lines.start(i);
      crossed += ink_.joined[start] + ink_.joined[start + lines.cell];
      inside += between(start, start + lines.cell);
      for (int slice = 0; slice < shapeSlices; ++slice) {
        const double width = 1.0 * lines.cell / shapeSlices;
        measures.shape[slice] += between(start + (slice * width), start + ((slice + 1) * width)) / all;
      }
    }
    measures.cut = std::min(1.0, crossed / (2 * std::max(1, count - 1)) / meanJoined_);
    measures.outside = 1 - (inside / all);
    for (const int parts : {2, 3, 5}) measures.doubled = std::max(measures.doubled, fallsApart(lines, count, parts));
    return measures;
  }

 private:
  double before(double at) const {
    const int whole = std::min(static_cast<int>(at), length_ - 1);
    return ink_.before[whole] + ((at - whole) * ink_.pixels[whole]);
  }
  double between(double from, double to) const { return before(to) - before(from); }

  double fallsApart(GridLines lines, int count, int parts) const {
    if (lines.pitch() % parts != 0) return 0;
    const int step = lines.pitch() / parts;
    double crossed = 0;
    std::vector<double> inPart(parts);
    for (int i = 0; i < count * parts; ++i) {
      const int start = std::min(lines.offset + (i * step), length_);
      if (i % parts != 0) crossed += ink_.joined[start];
      inPart[i % parts] += between(start, std::min(start + step, length_));
    }
    const auto [least, most] = std::ranges::minmax(inPart);
    if (least < most / 4) return 0;
    return std::max(0.0, 1 - (4 * crossed / (count * (parts - 1)) / meanJoined_));
  }

  const InkProfile& ink_;
  int length_, end_ = 0;
  double meanJoined_ = 1;
};

/// Collects guesses, each with the best reason that there is for it before looking at the ink.
class LineProposals {
 public:
  LineProposals(const ModelLines& model, int length) : model_(model.lines), length_(length) {
    const int count = model_.count(model.length), rest = model_.rest(model.length);
    for (int cell = std::max(1, length / ((8 * count) + 32)); cell <= length; ++cell) {
      checkpoint(64);
      const double scale = 1.0 * cell / model_.cell;
      const auto scaled = [&](int size) { return static_cast<int>(std::lround(size * scale)); };
      add({cell, scaled(model_.offset), scaled(model_.spacing)}, scaled(rest), 0);
      add({cell, model_.offset, model_.spacing}, rest, -0.5);
      add({cell, 0, 0}, 0, -1);
    }
    for (const double scale : {0.5, 1.0, 1.5, 2.0, 3.0, 4.0})
      addOtherGaps(std::max(1, static_cast<int>(model_.cell * scale)), count);
  }

  void add(GridLines lines, int expectedRest, double prior) {
    if (lines.count(length_) == 0) return;
    const int rest = lines.rest(length_);
    if (rest == expectedRest || rest == 0 || rest == lines.offset || rest == lines.spacing) prior += 4;
    if (lines.cell % model_.cell == 0 || model_.cell % lines.cell == 0) prior += lines.cell == model_.cell ? 2 : 1;
    double& best = priors.try_emplace(lines, prior).first->second;
    best = std::max(best, prior);
  }

  std::map<GridLines, double> priors;

 private:
  /// Another tool may have laid the same cells out with a margin and gaps of its own.
  void addOtherGaps(int cell, int count) {
    for (int spacing = 0; spacing <= widestGuessedGap; ++spacing) {
      const std::int64_t spare = length_ + spacing - (std::int64_t{count} * (cell + spacing));
      if (spare < 0 || spare > 2 * cell) continue;
      const int margins = static_cast<int>(spare);
      if (margins % 2 == 0) add({cell, margins / 2, spacing}, margins / 2, -2.5);
      add({cell, margins, spacing}, 0, -3.5);
      if (margins == spacing) add({cell, 0, spacing}, spacing, -3);
    }
  }

  GridLines model_;
  int length_;
};

/// A flaw that the model has too, such as drawings that touch, is not held against a guess.
double inkScore(const CutMeasures& found, const std::optional<CutMeasures>& model) {
  const CutMeasures usual = model.value_or(CutMeasures{});
  const auto excess = [&](double CutMeasures::* flaw) { return std::max(0.0, found.*flaw - usual.*flaw); };
  double unlike = 0;
  for (int i = 0; model && i < shapeSlices; ++i) unlike += std::abs(found.shape[i] - usual.shape[i]) / 2;
  return -(16 * std::sqrt(excess(&CutMeasures::cut))) - (20 * std::sqrt(excess(&CutMeasures::outside))) -
         (9 * excess(&CutMeasures::doubled)) - (5 * unlike);
}

}  // namespace

std::vector<LinesGuess> guessLines(const ModelLines& model, const InkProfile& ink, int length,
                                   std::span<const GridLines> detected, bool detectionIsSure) {
  LineProposals proposals(model, length);
  for (const GridLines lines : detected) proposals.add(lines, 0, -2);
  std::optional<CutMeasures> usual;
  if (model.ink != nullptr) usual = InkAlongAxis(*model.ink, model.length).measure(model.lines);

  const InkAlongAxis axis(ink, length);
  std::vector<LinesGuess> guesses;
  for (const auto& [lines, prior] : proposals.priors) {
    double score = prior + inkScore(axis.measure(lines), usual);
    if (lines.count(length) == model.lines.count(model.length)) score += 2;
    if (axis.inkedCount(lines) == model.inkedCount) score += 3;
    const auto agrees = std::ranges::find(detected, lines.pitch(), &GridLines::pitch);
    if (agrees != detected.end()) score += agrees == detected.begin() && detectionIsSure ? 4 : 2;
    guesses.push_back({lines, score});
  }
  std::ranges::stable_sort(guesses, std::greater(), &LinesGuess::score);
  guesses.resize(std::min(guesses.size(), keptGuesses));
  return guesses;
}

}  // namespace fb
