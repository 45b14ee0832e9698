#include "slicing/signals.hpp"

namespace fb {

const Signals& fittedWeights() {
  // As printed by tests/fit.
  static const Signals weights{{
      -5.75f,  // Flow
      1.30f,   // CleanCuts
      4.00f,   // Likeness
      5.47f,   // Peak
      -5.45f,  // InnerRepeat
      -4.55f,  // Valley
      -2.27f,  // Drift
      -3.87f,  // Uneven
      2.04f,   // Snug
      0.42f,   // Divides
      0.73f,   // SpareCanvas
      -0.57f,  // Gap
      -0.61f,  // OddLayout
      2.38f,   // Round
      -0.91f,  // Seams
      3.72f,   // InnerSeam
      -2.65f,  // Parted
      -3.12f,  // SolidSeam
      5.04f,   // SolidSeams
      4.03f,   // Undivided
      -4.38f,  // Oblong
      2.95f,   // Square
      -3.10f,  // Mismatch
      3.59f,   // Fits
      -3.00f,  // Still
      1.22f,   // Many
      1.76f,   // Packed
      -2.08f,  // Varied
  }};
  return weights;
}

}  // namespace fb
