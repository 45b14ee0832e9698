#include "image/orientation.hpp"

#include <array>

#include "base/cancellation.hpp"
#include "image/bitmap_transforms.hpp"
#include "image/byte_order.hpp"

namespace fb {
namespace {

Bitmap transposedBitmap(const Bitmap& bitmap) {
  constexpr int band = 32;  // Taking this many rows at a time keeps both bitmaps in the processor's cache.
  Bitmap result({bitmap.height(), bitmap.width()});
  for (int top = 0; top < bitmap.height(); top += band) {
    const int bottom = std::min(top + band, bitmap.height());
    for (int x = 0; x < bitmap.width(); ++x) {
      checkpoint(band);
      for (int y = top; y < bottom; ++y) result.at(y, x) = bitmap.at(x, y);
    }
  }
  return result;
}

}  // namespace

Orientation orientationInExif(std::string_view exif) {
  constexpr std::uint32_t tiffMark = 42, orientationTag = 0x112, shortType = 3, longType = 4;
  constexpr std::size_t jpegMarkBytes = 6, entryBytes = 12;
  constexpr std::array<Orientation, 8> byValue{{{false, false, false},
                                                {false, true, false},
                                                {false, true, true},
                                                {false, false, true},
                                                {true, false, false},
                                                {true, true, false},
                                                {true, true, true},
                                                {true, false, true}}};
  if (exif.starts_with("Exif")) exif.remove_prefix(std::min(jpegMarkBytes, exif.size()));
  const auto numberAt = exif.starts_with("II") ? littleEndianAt : bigEndianAt;
  if (numberAt(exif, 2, 2) != tiffMark) return {};
  // Only the first directory is about the image itself. The next is about its thumbnail.
  const std::size_t directory = numberAt(exif, 4, 4);
  for (std::size_t i = 0; i < numberAt(exif, directory, 2); ++i) {
    const std::size_t entry = directory + 2 + (i * entryBytes);
    if (entry + entryBytes > exif.size()) break;
    const std::uint32_t type = numberAt(exif, entry + 2, 2);
    if (numberAt(exif, entry, 2) != orientationTag || (type != shortType && type != longType)) continue;
    const std::uint32_t value = numberAt(exif, entry + 8, type == shortType ? 2 : 4);
    return value >= 1 && value <= byValue.size() ? byValue[value - 1] : Orientation{};
  }
  return {};
}

Size uprightSize(Size stored, Orientation orientation) {
  return orientation.transposed ? Size{stored.h, stored.w} : stored;
}

Bitmap turnedUpright(Bitmap stored, Orientation orientation) {
  if (orientation.transposed) stored = transposedBitmap(stored);
  mirror(stored, orientation.flipX, orientation.flipY);
  return stored;
}

}  // namespace fb
