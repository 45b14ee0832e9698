// What an image file is, judged by its content and not by its name. Nothing is decoded for this.
#pragma once

#include <iosfwd>
#include <string_view>

#include "base/path.hpp"
#include "image/orientation.hpp"

namespace fb {

/// A TGA has no signature, so it is among the others.
enum class ImageFormat { Other, Png, Jpeg, Bmp, Webp, Gif };

struct ImageContent {
  ImageFormat format = ImageFormat::Other;
  bool animated = false;  ///< It shows more than its one still picture.
  Orientation orientation;
};

ImageFormat imageFormatOf(std::string_view firstBytes);
/// Reads from the start of the stream, and goes back there.
ImageContent inspectImage(std::istream& stream);
ImageContent inspectImageBytes(std::string_view bytes);
/// A file that cannot be read has no known format.
ImageContent inspectImage(const Path& file);
/// Whether these bytes are a PNG that every reader shows alike, because it is neither animated nor turned.
bool isPlainPng(std::string_view bytes);

}  // namespace fb
