#include "import/like/line_guesses.hpp"

#include <array>
#include <bit>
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

  bool isSolid() const { return std::ranges::count(ink_.pixels, ink_.pixels.front()) == length_; }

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
  LineProposals(const ModelLines& model, int length, std::span<const GridLines> detected)
      : model_(model.lines), length_(length) {
    const int count = model_.count(model.length), rest = model_.rest(model.length);
    for (int cell = std::max(1, length / ((8 * count) + 32)); cell <= length; ++cell) {
      checkpoint(64);
      const auto scaled = [&](int size) { return static_cast<int>(std::lround(1.0 * size * cell / model_.cell)); };
      add({cell, scaled(model_.offset), scaled(model_.spacing)}, scaled(rest), 0);
      add({cell, model_.offset, model_.spacing}, rest, -0.5);
      add({cell, 0, 0}, 0, -1.5);
    }
    for (const GridLines lines : detected) add(lines, lines.rest(length) > 0 ? lines.offset : 0, -2);
    if (!detected.empty()) addOtherGaps(detected.front().pitch(), count);
  }

  const std::map<GridLines, double>& priors() const { return priors_; }

 private:
  void add(GridLines lines, int expectedRest, double prior) {
    if (lines.count(length_) == 0) return;
    const int rest = lines.rest(length_);
    if (rest == expectedRest) {
      prior += 4;
    } else if (rest == 0 || rest == lines.offset || rest == lines.spacing) {
      prior += 2;
    } else if (std::has_single_bit(static_cast<unsigned>(length_))) {
      prior += 1.5;  // The canvas may have been grown to a power of two.
    }
    if (lines.cell % model_.cell == 0 || model_.cell % lines.cell == 0) prior += lines.cell == model_.cell ? 2 : 1;
    double& best = priors_.try_emplace(lines, prior).first->second;
    best = std::max(best, prior);
  }

  /// Another tool may have laid the same cells out with gaps, and pixels cannot tell a gap from a cell's clear edge.
  /// Where cells without gaps would fill the sheet, they are the plainer reading.
  void addOtherGaps(int pitch, int count) {
    if (length_ % pitch == 0) return;
    const int cell = pitch / model_.cell * model_.cell, spacing = pitch - cell;
    const std::int64_t spare = length_ + spacing - (std::int64_t{count} * pitch);
    if (cell == 0 || spacing > widestGuessedGap || spare < 0 || spare >= pitch) return;
    const int margins = static_cast<int>(spare);
    if (margins % 2 == 0) add({cell, margins / 2, spacing}, margins / 2, -2);
  }

  GridLines model_;
  int length_;
  std::map<GridLines, double> priors_;
};

/// A flaw that the model has too, such as drawings that touch, is not held against a guess. Detection tells drawings
/// that touch from one that is cut, so cuts that it has chosen count for little.
double inkScore(const CutMeasures& found, const std::optional<CutMeasures>& model, bool isDetected) {
  const CutMeasures usual = model.value_or(CutMeasures{});
  const auto excess = [&](double CutMeasures::* flaw) { return std::max(0.0, found.*flaw - usual.*flaw); };
  double unlike = 0;
  for (int i = 0; model && i < shapeSlices; ++i) unlike += std::abs(found.shape[i] - usual.shape[i]) / 2;
  unlike += std::max(0.0, usual.doubled - found.doubled);
  return -((isDetected ? 3 : 14) * std::sqrt(excess(&CutMeasures::cut))) -
         (40 * std::sqrt(excess(&CutMeasures::outside))) - (9 * excess(&CutMeasures::doubled)) - (4 * unlike);
}

}  // namespace

std::vector<LinesGuess> guessLines(const ModelLines& model, const InkProfile& ink, int length,
                                   std::span<const GridLines> detected, bool detectionIsSure) {
  const LineProposals proposals(model, length, detected);
  std::optional<CutMeasures> usual;
  if (model.ink != nullptr) usual = InkAlongAxis(*model.ink, model.length).measure(model.lines);

  const InkAlongAxis axis(ink, length);
  // In a sheet without a clear pixel, detection has little to go by.
  const double trust = axis.isSolid() ? 0.3 : 1;
  // Drawings that touch do not fall apart, but detection may still be sure that a cell holds several.
  const bool modelHasParts = usual && usual->doubled > 0.5;
  const int finer = detectionIsSure && !modelHasParts ? detected.front().pitch() : 0;
  std::vector<LinesGuess> guesses;
  for (const auto& [lines, prior] : proposals.priors()) {
    const auto agrees = std::ranges::find(detected, lines.pitch(), &GridLines::pitch);
    const bool isDetected = !detected.empty() && agrees == detected.begin();
    double score = prior + inkScore(axis.measure(lines), usual, isDetected);
    if (lines.count(length) == model.lines.count(model.length)) score += 1.5;
    if (axis.inkedCount(lines) == model.inkedCount) score += 3;
    if (agrees != detected.end()) score += trust * (isDetected && detectionIsSure ? 3.5 : 1.5);
    if (isDetected && lines == detected.front()) score += trust;
    if (finer > 0 && lines.pitch() > finer && lines.pitch() % finer == 0) score -= 2.5 * trust;
    guesses.push_back({lines, score});
  }
  std::ranges::stable_sort(guesses, std::greater(), &LinesGuess::score);
  guesses.resize(std::min(guesses.size(), keptGuesses));
  return guesses;
}

}  // namespace fb
