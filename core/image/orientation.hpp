// The EXIF tag with which a file says that its pixels are stored turned or mirrored.
#pragma once

#include <string_view>

#include "image/bitmap.hpp"

namespace fb {

/// What makes the stored pixels upright: first rows and columns change places, and then the result is mirrored.
struct Orientation {
  bool transposed = false, flipX = false, flipY = false;
  bool operator==(const Orientation&) const = default;

  bool isUpright() const { return *this == Orientation{}; }
};

/// `exif` may start with JPEG's `Exif` mark. Damaged data counts as upright, as it does in a browser.
Orientation orientationInExif(std::string_view exif);
Size uprightSize(Size stored, Orientation orientation);
Bitmap turnedUpright(Bitmap stored, Orientation orientation);

}  // namespace fb
