#include "image/run_length_bmp.hpp"

#include <array>

#include "base/cancellation.hpp"
#include "image/byte_order.hpp"
#include "image/image_errors.hpp"
#include "image/rows.hpp"

namespace fb {
namespace {

struct BmpHeader {
  explicit BmpHeader(std::string_view bytes)
      : pixelsStart(littleEndianAt(bytes, 10)),
        length(littleEndianAt(bytes, 14)),
        width(static_cast<std::int32_t>(littleEndianAt(bytes, 18))),
        height(static_cast<std::int32_t>(littleEndianAt(bytes, 22))),
        bitsPerPixel(littleEndianAt(bytes, 28, 2)),
        compression(littleEndianAt(bytes, 30)) {}

  std::size_t pixelsStart, length;
  std::int64_t width, height;  ///< The height is negative if the top row comes first.
  std::uint32_t bitsPerPixel, compression;
};

/// The colours lie between the header and the pixels. An index past them is black.
std::array<Rgba, 256> bmpPalette(std::string_view bytes, const BmpHeader& header) {
  const std::string_view before = bytes.substr(0, header.pixelsStart);
  std::array<Rgba, 256> palette;
  for (std::size_t at = 14 + header.length; Rgba & colour : palette) {
    const auto channel = [&](int offset) { return static_cast<std::uint8_t>(byteAt(before, at + offset)); };
    colour = {channel(2), channel(1), channel(0), 255};
    at += 4;
  }
  return palette;
}

class RunLengthPainter {
 public:
  RunLengthPainter(std::string_view bytes, Size size)
      : header_(bytes), palette_(bmpPalette(bytes, header_)), bitmap_(size) {}

  Result<Bitmap> paintAll(std::string_view bytes) {
    constexpr std::uint32_t endOfRow = 0, endOfImage = 1, jump = 2;
    for (std::size_t at = header_.pixelsStart; !isPastLastPixel();) {
      reportDone(row_, bitmap_.height(), 64);
      if (at + 2 > bytes.size()) return imageIsCutOff();
      const std::uint32_t count = byteAt(bytes, at), code = byteAt(bytes, at + 1);
      at += 2;
      if (count > 0) {
        for (std::uint32_t i = 0; i < count; ++i) paint(code, i);
      } else if (code == endOfImage) {
        break;
      } else if (code == endOfRow) {
        x_ = 0;
        ++row_;
      } else if (code == jump) {
        x_ += byteAt(bytes, at++);
        row_ += byteAt(bytes, at++);
        if (at > bytes.size()) return imageIsCutOff();
      } else {
        // That many pixels follow one by one, padded to an even number of bytes.
        const std::size_t length = ((code * header_.bitsPerPixel) + 7) / 8;
        if (at + length > bytes.size()) return imageIsCutOff();
        for (std::uint32_t i = 0; i < code; ++i) paint(byteAt(bytes, at + (i * header_.bitsPerPixel / 8)), i);
        at += length + (length % 2);
      }
    }
    if (paintsFirstColour_) fillSkippedPixels();
    return std::move(bitmap_);
  }

 private:
  bool isPastLastPixel() const {
    return row_ >= bitmap_.height() || (row_ == bitmap_.height() - 1 && x_ >= bitmap_.width());
  }

  /// Paints pixel `number` of a run. With four bits, the halves of the byte take turns. Some programs pad their rows,
  /// so pixels past the end of one are no damage.
  void paint(std::uint32_t byte, std::uint32_t number) {
    const std::int64_t x = x_++;
    if (x >= bitmap_.width()) return;
    const std::uint32_t half = number % 2 == 0 ? byte >> 4U : byte & 15U;
    const std::uint32_t index = header_.bitsPerPixel == 4 ? half : byte;
    paintsFirstColour_ = paintsFirstColour_ || index == 0;
    const std::int64_t y = header_.height < 0 ? row_ : bitmap_.height() - 1 - row_;
    bitmap_.at(static_cast<int>(x), static_cast<int>(y)) = palette_[index];
  }

  /// Paint programs show skipped pixels in the first colour, and browsers as transparent. Where that colour is also
  /// painted, the two must match, or the background could not be cleared as one.
  void fillSkippedPixels() {
    forEachRow(bitmap_, [&](std::span<Rgba> row) { std::ranges::replace(row, Rgba{}, palette_[0]); });
  }

  BmpHeader header_;
  std::array<Rgba, 256> palette_;
  Bitmap bitmap_;
  std::int64_t x_ = 0, row_ = 0;
  bool paintsFirstColour_ = false;
};

}  // namespace

bool isRunLengthBmp(std::string_view bytes) {
  const BmpHeader header(bytes);
  return bytes.starts_with("BM") && header.length >= 20 &&
         ((header.compression == 1 && header.bitsPerPixel == 8) ||
          (header.compression == 2 && header.bitsPerPixel == 4));
}

Result<Size> runLengthBmpSize(std::string_view bytes) {
  const BmpHeader header(bytes);
  return checkedImageSize(header.width, std::abs(header.height));
}

Result<Bitmap> decodeRunLengthBmp(std::string_view bytes) {
  const auto size = runLengthBmpSize(bytes);
  if (!size) return std::unexpected(size.error());
  const BmpHeader header(bytes);
  if (header.pixelsStart < 14 + header.length) return imageIsDamaged("its pixels start within its header");
  return RunLengthPainter(bytes, *size).paintAll(bytes);
}

}  // namespace fb
