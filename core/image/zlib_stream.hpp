// Compressed data as PNG and Aseprite files hold it. libdeflate is the fastest at both directions, but a call of it
// cannot be interrupted. Small data is therefore one call of it, and large data is handled in steps.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fb {

/// Makes one zlib stream from pieces that are compressed one at a time.
class ZlibWriter {
 public:
  void add(std::span<const std::uint8_t> piece);
  /// Returns the whole stream. At least one piece must have been added.
  std::string finish();

 private:
  std::string stream_ = "\x78\x9C";  ///< The header says "deflate, at the default level".
  std::size_t lastPieceStart_ = 0;
  std::uint32_t checksum_ = 1;
};

/// None if the stream is damaged, or does not hold exactly `length` bytes.
std::optional<std::vector<std::uint8_t>> decompressZlib(std::string_view stream, std::size_t length);

}  // namespace fb
