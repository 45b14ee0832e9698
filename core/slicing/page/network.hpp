// A small neural network with one hidden layer, which weighs the evidence for a yes or a no.
#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace fb {

/// The order of its items matters: after any change to them, fit the networks again as docs/detection.md says.
using Evidence = std::vector<float>;

struct Network {
  /// For each hidden unit: its weight in the result, its bias, and a weight for each item of evidence. The last is
  /// the bias of the result.
  std::vector<float> weights;

  /// What the hidden unit whose weights these are gives.
  static float activation(std::span<const float> unit, const Evidence& evidence) {
    return std::max(0.f, std::transform_reduce(evidence.begin(), evidence.end(), unit.begin() + 2, unit[1]));
  }

  /// Above zero, yes is likelier than no.
  float logOdds(const Evidence& evidence) const {
    float sum = weights.empty() ? 0 : weights.back();
    const std::size_t stride = evidence.size() + 2;
    for (std::size_t at = 0; at + stride <= weights.size(); at += stride) {
      sum += weights[at] * activation(std::span(weights).subspan(at, stride), evidence);
    }
    return sum;
  }
};

/// The questions that reading a page asks.
struct PageNetworks {
  Network text;         ///< Is a line of plain parts writing?
  Network sameDrawing;  ///< Are two neighbours parts of one drawing?
  Network evenRow;      ///< Are the drawings of a row parts of fewer, evenly spaced frames?
  Network oneGrid;      ///< Is the best grid a better reading than the drawings?
};

const PageNetworks& fittedNetworks();

}  // namespace fb
