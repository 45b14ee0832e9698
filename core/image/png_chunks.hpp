// The parts from which a PNG file is put together, whether it is still or animated.
#pragma once

#include <string>
#include <string_view>

#include "image/bitmap.hpp"

namespace fb {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

std::string bigEndian(std::uint64_t value, int bytes = 4);
/// The signature, and the header chunk for 8-bit RGBA.
std::string pngStart(Size size);
void appendPngChunk(std::string& png, std::string_view type, std::string_view data);
/// The compressed rows, as an IDAT chunk holds them. The bitmap must have pixels.
std::string pngImageData(const Bitmap& bitmap);

}  // namespace fb
