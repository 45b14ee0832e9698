// Numbers as image files store them. Bytes past the end of the text count as zero.
#pragma once

#include <cstdint>
#include <string_view>

namespace fb {

inline std::uint32_t byteAt(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

inline std::uint32_t bigEndianAt(std::string_view bytes, std::size_t at, int length = 4) {
  std::uint32_t number = 0;
  for (int i = 0; i < length; ++i) number = (number << 8U) | byteAt(bytes, at + i);
  return number;
}

inline std::uint32_t littleEndianAt(std::string_view bytes, std::size_t at, int length = 4) {
  std::uint32_t number = 0;
  for (int i = length - 1; i >= 0; --i) number = (number << 8U) | byteAt(bytes, at + i);
  return number;
}

}  // namespace fb
