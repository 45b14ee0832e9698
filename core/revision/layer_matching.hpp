// Matches the layers of two versions of an Aseprite file.
#pragma once

#include "model/source_outline.hpp"

namespace fb {

constexpr int goneLayer = -1;

/// Returns each old layer's new position, or `goneLayer`. A layer is known by its name, else by its cels, else by
/// lying behind or in front of the same layer as before.
std::vector<int> matchSourceLayers(const SourceOutline& before, const SourceOutline& after);
/// True if the layers that are in both versions lie in another order.
bool areReordered(std::vector<int> places);
/// Returns texts such as `layer "hat" added`.
std::vector<std::string> describeLayerChanges(const SourceOutline& before, const SourceOutline& after);

}  // namespace fb
