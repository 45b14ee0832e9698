// The families of known layouts.
#pragma once

#include "import/packs/known_layout.hpp"

namespace fb {

std::optional<KnownLayout> recogniseLiberatedPixelCup(const Bitmap& pixels, const Path& file);
std::optional<KnownLayout> recogniseRpgMaker(const Bitmap& pixels, const Path& file);
/// Goes by the number of columns and rows alone.
std::optional<KnownLayout> rpgMakerLayoutOfGrid(const Bitmap& pixels, const Grid& grid);

}  // namespace fb
