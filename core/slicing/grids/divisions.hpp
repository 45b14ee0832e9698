// Ways to divide one axis of a sheet into equal cells.
#pragma once

#include <cstdint>

#include "slicing/grids/axis.hpp"
#include "slicing/grids/signals.hpp"

namespace fb {

struct Division {
  int cell = 0, offset = 0, spacing = 0;
  bool whole = false;  ///< The axis is left in one piece.
  bool fits = false;   ///< The cells leave the same margin at both ends.
  /// In a resized sheet, `count` cells share `length` evenly, and each starts at the nearest pixel. Otherwise both are
  /// 0.
  int count = 0, length = 0;
  Signals signals;
  float score = 0;

  bool isFractional() const { return count > 0; }
  int pitch() const { return cell + spacing; }  ///< Rounded down, if it is fractional.
  int startOf(int index) const {
    if (!isFractional()) return offset + (index * pitch());
    return static_cast<int>(((std::int64_t{2} * index * length) + count) / (std::int64_t{2} * count));
  }
  /// The cell that a position at or after the offset is in.
  int indexAt(int position) const {
    if (!isFractional()) return (position - offset) / pitch();
    return static_cast<int>(((((std::int64_t{2} * position) + 1) * count) - 1) / (std::int64_t{2} * length));
  }
};

/// What the file's name says about one axis; zero where it says nothing.
struct AxisHint {
  int cell = 0, count = 0;

  bool describes(const Division& division, int length) const {
    if (division.isFractional()) return division.count == count;
    if (division.cell == cell) return true;
    return division.fits && (length - (2 * division.offset) + division.spacing) / division.pitch() == count;
  }
};

/// The likeliest divisions, each of which has all the measured ink inside its cells. The whole axis is always among
/// them.
std::vector<Division> likelyDivisions(const Axis& axis, AxisHint hint, const Signals& weights);

}  // namespace fb
