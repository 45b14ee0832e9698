#include "signals.hpp"

namespace fb {

const Signals& fittedWeights() {
  // As printed by tests/fit.
  static const Signals weights{{
      -3.16f,  // Flow
      3.11f,   // CleanCuts
      2.58f,   // Likeness
      7.21f,   // Peak
      -7.36f,  // InnerRepeat
      -1.46f,  // Valley
      -2.07f,  // Drift
      -4.98f,  // Uneven
      1.31f,   // Snug
      0.37f,   // Divides
      0.51f,   // SpareCanvas
      -0.58f,  // Gap
      -0.41f,  // OddLayout
      1.92f,   // Round
      1.27f,   // Seams
      -2.30f,  // InnerSeam
      -2.27f,  // Parted
      0.f,     // SolidSeam
      0.f,     // SolidSeams
      4.13f,   // Undivided
      -4.86f,  // Oblong
      2.39f,   // Square
      -3.05f,  // Mismatch
      3.47f,   // Fits
      -2.22f,  // Still
      1.66f,   // Many
      3.00f,   // Packed
      -2.03f,  // Varied
  }};
  return weights;
}

}  // namespace fb
