// Ways to divide one axis of a sheet into equal cells.
#pragma once

#include "slicing/axis.hpp"
#include "slicing/signals.hpp"

namespace fb {

struct Division {
  int cell = 0, offset = 0, spacing = 0;
  bool whole = false;  ///< The axis is left in one piece.
  bool fits = false;   ///< The cells leave the same margin at both ends.
  Signals signals;
  float score = 0;

  int pitch() const { return cell + spacing; }
  /// The cell that a position at or after the offset is in.
  int indexAt(int position) const { return (position - offset) / pitch(); }
};

/// What the file's name says about one axis; zero where it says nothing.
struct AxisHint {
  int cell = 0, count = 0;

  bool describes(const Division& division, int length) const {
    if (division.cell == cell) return true;
    return division.fits && (length - (2 * division.offset) + division.spacing) / division.pitch() == count;
  }
};

/// The likeliest divisions, each of which has all the measured ink inside its cells. The whole axis is always among
/// them.
std::vector<Division> likelyDivisions(const Axis& axis, AxisHint hint, const Signals& weights);

}  // namespace fb
