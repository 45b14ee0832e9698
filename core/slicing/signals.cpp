#include "signals.hpp"

namespace fb {

const Signals& fittedWeights() {
  // As printed by tests/fit.
  static const Signals weights{{
      -4.49f,  // Flow
      2.48f,  // CleanCuts
      3.51f,  // Likeness
      6.98f,  // Peak
      -3.50f,  // InnerRepeat
      -5.87f,  // Valley
      -2.16f,  // Drift
      -4.11f,  // Uneven
      2.14f,  // Snug
      0.39f,  // Divides
      0.56f,  // SpareCanvas
      -0.40f,  // Gap
      -0.68f,  // OddLayout
      2.29f,  // Round
      5.80f,  // Undivided
      -5.22f,  // Oblong
      2.77f,  // Square
      -3.26f,  // Mismatch
      3.06f,  // Fits
      -1.98f,  // Still
      1.98f,  // Many
      1.59f,  // Packed
      -1.47f,  // Varied
  }};
  return weights;
}

}  // namespace fb
