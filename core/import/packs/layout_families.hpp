// The families of known layouts.
#pragma once

#include "import/packs/known_layout.hpp"

namespace fb {

std::optional<KnownLayout> recogniseLiberatedPixelCup(const Bitmap& pixels, const Path& file);
std::optional<KnownLayout> recogniseRpgMaker(const Bitmap& pixels, const Path& file);

}  // namespace fb
