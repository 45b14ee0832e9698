#include "signals.hpp"

namespace fb {

const Signals& fittedWeights() {
  static const Signals weights = [] {
    Signals w;
    using enum Signal;
    w[Flow] = -6;
    w[Touch] = -1;
    w[CleanCuts] = 1;
    w[Likeness] = 4;
    w[Peak] = 2;
    w[InnerRepeat] = -5;
    w[Valley] = -2;
    w[Split] = -3;
    w[Drift] = -1;
    w[Holes] = -3;
    w[Divides] = 1;
    w[Framed] = 0.8;
    w[Margin] = -0.5;
    w[Undivided] = 4;
    w[Hinted] = 6;
    w[Oblong] = -1;
    w[Crowded] = -4;
    w[Severed] = -2;
    return w;
  }();
  return weights;
}

}  // namespace fb
