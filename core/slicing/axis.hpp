// A sheet seen along one direction. A position is a column when looking across, and a row when looking down.
#pragma once

#include "slicing/ink.hpp"

namespace fb {

enum class Along { Across, Down };

struct Axis {
  int length = 0;
  int inkStart = 0, inkEnd = 0;
  std::vector<int> inkBefore;  ///< Pixels of ink before each position, up to `length`.
  std::vector<int> joined;     ///< Pixels of ink that a cut before each position would cut through.
  float cleanShare = 0;        ///< The fraction of positions within the ink where a cut crosses no ink.

  // The rest comes from a sample of the lines that run along the axis.
  std::vector<float> weight;      ///< Opacity at each position.
  std::vector<float> flow;        ///< How much of the drawing continues across a cut in similar colours. The mean is 1.
  std::vector<float> flowRank;    ///< The fraction of positions within the ink that have no more flow than this one.
  std::vector<float> difference;  ///< How much the sheet differs from itself shifted by each distance, from 0 to 1.
  std::vector<float> likeness;    ///< How far the difference has fallen from its height at shorter distances.
  std::vector<float> bestLikeness;  ///< The highest likeness up to each distance.

  int inkIn(int from, int to) const {
    return inkBefore[std::clamp(to, 0, length)] - inkBefore[std::clamp(from, 0, length)];
  }
};

/// The sheet must have ink.
Axis measureAxis(const Bitmap& sheet, const Ink& ink, Along along);

}  // namespace fb
