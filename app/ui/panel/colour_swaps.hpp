// The controls that swap colours, for skins and for parts.
#pragma once

#include <span>

#include "ui/panel/ui.hpp"

namespace fb {

using SwapEdit = std::function<Edit(Rgba from, Rgba to)>;

/// Fills the window's width with a swatch for each colour, which opens a picker. One that is swapped shows the old
/// colour in its corner.
void swapSwatches(Ui& ui, std::span<const Rgba> colours, std::span<const Skin::Swap> swaps, const SwapEdit& edit);

}  // namespace fb
