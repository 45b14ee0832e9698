// Edits of layers and their parts.
#pragma once

#include "model/project.hpp"

namespace fb {

/// Gives a character without layers its first: `base`, whose one part is the sheets' own drawings.
void startLayers(Project& project, std::string name = "base");
/// Adds the part, under a new id, to the layer of that name. A new layer goes in front, and wears it. A name that the
/// layer already has becomes `name_2` and so on.
PartId addPart(Project& project, const std::string& layer, Part part);
/// `None` takes the layer's part off.
void wearPart(Project& project, LayerId layer, PartId part);
/// Returns the stack without the parts that are not worn, which is all that a picture of it needs.
LayerStack withWornPartsOnly(const LayerStack& stack);
/// Call it when a sheet is removed.
void forgetPartArt(Project& project, SheetId sheet);

}  // namespace fb
