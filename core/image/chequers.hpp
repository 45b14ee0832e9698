// The chequers that stand for transparency in a paint program, where they were saved as part of the picture.
#pragma once

#include <optional>
#include <vector>

#include "image/bitmap.hpp"

namespace fb {

/// A shade runs from 1, the first colour, to -1, the second. That of a pixel is its column's times its row's, which
/// holds for squares of any size and phase, and also for the blends that resizing leaves between them.
class Chequers {
 public:
  /// Returns none unless the image shows the two colours in even squares.
  static std::optional<Chequers> find(const Bitmap& image, Rgba first, Rgba second);

  float shadeAt(int x, int y) const { return columns_[x] * rows_[y]; }
  Rgba colourOf(float shade) const;
  /// None if the pixel is no blend of the two colours.
  std::optional<float> shadeOf(Rgba pixel) const;

  const std::vector<float>& columns() const { return columns_; }
  const std::vector<float>& rows() const { return rows_; }

 private:
  Chequers(Rgba first, Rgba second) : first_(first), second_(second) {}

  std::vector<float> shadesOfCleanestRow(const Bitmap& image) const;
  /// The shades of the columns from those of the rows, or the other way round.
  std::vector<float> measure(const Bitmap& image, const std::vector<float>& crossing, bool ofColumns) const;

  Rgba first_, second_;
  std::vector<float> columns_, rows_;
};

}  // namespace fb
