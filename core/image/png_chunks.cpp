#include "image/png_chunks.hpp"

#include <libdeflate.h>

#include <algorithm>

#include "base/cancellation.hpp"
#include "image/zlib_stream.hpp"

namespace fb {

std::string bigEndian(std::uint64_t value, int bytes) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(value >> (8 * bytes));
  return text;
}

std::string pngStart(Size size) {
  constexpr char bitDepth = 8, rgba = 6;
  std::string png(pngSignature);
  appendPngChunk(png, "IHDR", bigEndian(size.w) + bigEndian(size.h) + std::string{bitDepth, rgba, 0, 0, 0});
  return png;
}

void appendPngChunk(std::string& png, std::string_view type, std::string_view data) {
  constexpr std::size_t stepBytes = std::size_t{1} << 20U, roomForEnd = 32;
  const std::size_t needed = png.size() + data.size() + roomForEnd;
  if (needed > png.capacity()) png.reserve(std::max(needed, 2 * png.size()));
  png.append(bigEndian(data.size())).append(type);
  std::uint32_t checksum = libdeflate_crc32(0, type.data(), type.size());
  for (std::size_t start = 0; start < data.size(); start += stepBytes) {
    const std::string_view part = data.substr(start, stepBytes);
    checkpoint(part.size());
    png += part;
    checksum = libdeflate_crc32(checksum, part.data(), part.size());
  }
  png += bigEndian(checksum);
}

std::string pngImageData(const Bitmap& bitmap) {
  constexpr int pixelsInStrip = 1 << 20;  // The compression of one strip cannot be cancelled.
  constexpr std::uint8_t noFilter = 0;    // On pixel art, that is both faster and smaller than any filter.
  const int rowsInStrip = std::clamp(pixelsInStrip / bitmap.width(), 1, bitmap.height());
  const std::size_t rowBytes = bitmap.width() * sizeof(Rgba);
  std::vector<std::uint8_t> strip;
  strip.reserve(rowsInStrip * (1 + rowBytes));
  ZlibWriter writer;
  for (int top = 0; top < bitmap.height(); top += rowsInStrip) {
    reportDone(top, bitmap.height(), strip.capacity());
    strip.clear();
    for (int y = top; y < std::min(top + rowsInStrip, bitmap.height()); ++y) {
      const auto* row = reinterpret_cast<const std::uint8_t*>(&bitmap.at(0, y));
      strip.push_back(noFilter);
      strip.insert(strip.end(), row, row + rowBytes);
    }
    writer.add(strip);
  }
  return writer.finish();
}

}  // namespace fb
