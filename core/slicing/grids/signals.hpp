// The evidence for and against a way to slice a sheet. Its score is a weighted sum; see docs/detection.md.
#pragma once

#include <array>
#include <numeric>
#include <utility>

namespace fb {

enum class Signal {
  // These are measured along each axis, and added.
  Flow,
  CleanCuts,
  Likeness,
  Peak,
  InnerRepeat,
  Valley,
  Drift,
  Uneven,
  Snug,
  Divides,
  SpareCanvas,
  Gap,
  OddLayout,
  Round,
  Seams,
  InnerSeam,
  Parted,
  SolidSeam,
  SolidSeams,
  Undivided,
  Fractional,
  Plain,
  Filled,
  Tiny,
  TinyAndMany,
  Sameness,
  ExactPitch,
  CutsInk,
  Jumps,
  // These are measured on the whole grid.
  Oblong,
  Square,
  Mismatch,
  Fits,
  Still,
  End
};

struct Signals {
  std::array<float, std::to_underlying(Signal::End)> values{};

  float& operator[](Signal signal) { return values[std::to_underlying(signal)]; }
  float operator[](Signal signal) const { return values[std::to_underlying(signal)]; }

  Signals operator+(Signals other) const {
    for (std::size_t i = 0; i < values.size(); ++i) other.values[i] += values[i];
    return other;
  }

  float score(const Signals& weights) const {
    return std::inner_product(values.begin(), values.end(), weights.values.begin(), 0.f);
  }
};

const Signals& fittedWeights();

/// A grid with this score is as likely as that the sheet has none.
constexpr float noGridScore = 6;

/// Added to the score of a grid that the file's name describes; twice, if the grid cuts through no drawing.
constexpr float hintBonus = 16;

}  // namespace fb
