#include "slicing/grids/signals.hpp"

namespace fb {

const Signals& fittedWeights() {
  // As printed by tests/fit.
  static const Signals weights{{
      -1.54f,  // Flow
      2.26f,   // CleanCuts
      2.44f,   // Likeness
      2.19f,   // Peak
      -6.31f,  // InnerRepeat
      -4.72f,  // Valley
      -2.73f,  // Drift
      -0.26f,  // Uneven
      2.49f,   // Snug
      0.86f,   // Divides
      0.76f,   // SpareCanvas
      -0.66f,  // Gap
      -0.77f,  // OddLayout
      2.76f,   // Round
      2.31f,   // Seams
      -0.51f,  // InnerSeam
      -2.55f,  // Parted
      -1.60f,  // SolidSeam
      2.88f,   // SolidSeams
      6.87f,   // Undivided
      -1.49f,  // Fractional
      -1.31f,  // Plain
      2.02f,   // Filled
      1.25f,   // Tiny
      -1.07f,  // TinyAndMany
      3.05f,   // Sameness
      5.75f,   // ExactPitch
      -5.81f,  // CutsInk
      -1.28f,  // Jumps
      -3.47f,  // Oblong
      3.31f,   // Square
      -3.50f,  // Mismatch
      3.41f,   // Fits
      -1.63f,  // Still
  }};
  return weights;
}

}  // namespace fb
