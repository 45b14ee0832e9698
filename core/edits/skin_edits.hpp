// Edits of skins, and what the editor offers for them.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// Returns the sheet's colours as opaque ones, the most used first.
std::vector<Rgba> commonColours(const Bitmap& pixels, std::size_t most);
/// Whether two images have one size and nearly the same outlines.
bool hasSameLayout(const Bitmap& a, const Bitmap& b);

/// Appends the skin under its name, or `name_2`... if that is taken. Returns its index.
std::size_t addSkin(Project& project, Skin skin);
/// Swapping a colour for itself removes the swap.
void swapColour(std::vector<Skin::Swap>& swaps, Rgba from, Rgba to);
Rgba swappedColour(std::span<const Skin::Swap> swaps, Rgba from);
inline void swapColour(Skin& skin, Rgba from, Rgba to) { swapColour(skin.swaps, from, to); }
inline Rgba swappedColour(const Skin& skin, Rgba from) { return swappedColour(skin.swaps, from); }

}  // namespace fb
