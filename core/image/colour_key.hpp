// A key colour: the background that stands for "nothing" in a sheet without transparency.
#pragma once

#include <optional>
#include <string>

#include "bitmap.hpp"

namespace fb {

/// Makes every pixel of that colour transparent black, so that no filtering can bleed it back in.
void clearKeyColour(Bitmap& bitmap, Rgba key);
/// `RRGGBB`, in either case, with or without `#`.
std::optional<Rgba> parseHexColour(std::string_view text);
std::string hexColour(Rgba colour);  ///< `FF00FF`.

}  // namespace fb
