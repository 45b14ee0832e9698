// Drawing a picture at another size.
#pragma once

#include "image/bitmap.hpp"

namespace fb {

/// How one axis of a picture is scaled: what was at `x` comes to `x * scale + shift`.
struct AxisScale {
  double scale = 1;
  double shift = 0;  ///< Less than a pixel of the result.
  int length = 1;    ///< Of the result.

  double operator()(double x) const { return (x * scale) + shift; }
};

/// These take a shift of any size, of which only the fraction counts. The result has the pixels whose centres lie in
/// the picture, and at least one.
AxisScale nearestAxis(int length, double scale, double shift);
/// The result has every pixel that the picture touches.
AxisScale smoothAxis(int length, double scale, double shift);

/// Each pixel of the result is one of the picture's.
Bitmap resizedNearest(const Bitmap& picture, AxisScale across, AxisScale down);
/// Uses Mitchell's filter. Colours count by their alpha, so those of clear pixels leave no trace.
Bitmap resizedSmooth(const Bitmap& picture, AxisScale across, AxisScale down);

}  // namespace fb
