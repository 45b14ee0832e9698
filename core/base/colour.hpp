#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fb {

/// Alpha is straight, not premultiplied.
struct Rgba {
  std::uint8_t r = 0, g = 0, b = 0, a = 0;
  bool operator==(const Rgba&) const = default;
};

inline Rgba opaque(Rgba colour) { return {colour.r, colour.g, colour.b, 255}; }

/// Parses `RRGGBB`, in either case, with or without `#`.
std::optional<Rgba> parseHexColour(std::string_view text);
std::string hexColour(Rgba colour);  ///< Returns text such as `FF00FF`.

}  // namespace fb
