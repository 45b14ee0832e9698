#include "base/colour.hpp"

#include <fmt/format.h>

#include <charconv>
#include <memory>

namespace fb {

std::optional<Rgba> parseHexColour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  unsigned value = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 6 || std::from_chars(std::to_address(text.begin()), end, value, 16).ptr != end)
    return std::nullopt;
  const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(value >> shift); };
  return Rgba{channel(16), channel(8), channel(0), 255};
}

std::string hexColour(Rgba colour) { return fmt::format("{:02X}{:02X}{:02X}", colour.r, colour.g, colour.b); }

}  // namespace fb
