// A sheet seen along one direction. A position is a column when looking across, and a row when looking down.
#pragma once

#include "image/ink.hpp"

namespace fb {

enum class Along { Across, Down };

/// Of a longer axis only this much is measured, from its start. So no shape costs more than a large square does.
constexpr int longestMeasuredAxis = 65536;

struct Axis {
  int length = 0;
  int measured = 0;  ///< The lists go up to this position.
  /// On a longer axis the ink counts as ending at two thirds of what is measured, so that its last cell lies within
  /// that.
  int inkStart = 0, inkEnd = 0;
  int longestPitch = 0;
  std::vector<int> inkBefore;  ///< Pixels of ink before each position.
  std::vector<int> joined;     ///< Pixels of ink that a cut before each position would cut through.
  float cleanShare = 0;        ///< The fraction of positions within the ink where a cut crosses no ink.

  // The rest comes from a sample of the lines that run along the axis.
  int pixelSize = 1;              ///< Of enlarged pixel art.
  std::vector<float> weight;      ///< Opacity at each position.
  std::vector<float> flow;        ///< How much of the drawing continues across a cut in similar colours. The mean is 1.
  std::vector<float> flowRank;    ///< The fraction of positions within the ink that have no more flow than this one.
  std::vector<float> difference;  ///< How much the sheet differs from itself shifted by each distance, from 0 to 1.
  std::vector<float> likeness;    ///< How far the difference has fallen from its height at shorter distances.
  std::vector<float> bestLikeness;  ///< The highest likeness up to each distance.

  int inkIn(int from, int to) const {
    return inkBefore[std::clamp(to, 0, measured)] - inkBefore[std::clamp(from, 0, measured)];
  }
};

/// Whether the sheet has ink where each of its axes is measured.
bool canMeasureAxes(const Bitmap& sheet, const Ink& ink);
/// `canMeasureAxes` must hold.
Axis measureAxis(const Bitmap& sheet, const Ink& ink, Along along);

}  // namespace fb
