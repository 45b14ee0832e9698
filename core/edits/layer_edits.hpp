// Edits of layers and their parts. An unknown id changes nothing.
#pragma once

#include "model/project.hpp"

namespace fb {

/// Gives a character without layers its first: `base`, whose one part is the sheets' own drawings.
void startLayers(Project& project, const std::string& name = "base");
/// Adds the part, under a new id, to the layer of that name. A new layer goes in front, and wears it. A name that the
/// layer already has becomes `name_2` and so on.
PartId addPart(Project& project, const std::string& layer, Part part);
/// `None` takes the layer's part off.
void wearPart(Project& project, LayerId layer, PartId part);
/// Puts on another outfit. Each shown layer with several parts wears any of them; if there is none, hidden ones do. If
/// no layer has a choice, those over the sheets' own drawings are shown or hidden instead. One always stays on.
void wearRandomOutfit(Project& project, unsigned seed);

/// These return null for an unknown id.
const Layer* layerHolding(const LayerStack& stack, PartId part);
Part* editPart(Project& project, PartId part);

Result<> renameLayer(Project& project, LayerId layer, std::string_view name);
Result<> renamePart(Project& project, PartId part, std::string_view name);
/// The copy comes after the original, and is worn.
PartId duplicatePart(Project& project, PartId part);
/// Moves the part to the layer of that name, which wears it. A new layer goes in front, and one that is left empty is
/// removed.
void movePartToLayer(Project& project, PartId part, const std::string& layer);
/// Returns `wanted`, or `wanted_2` and so on if a layer has that name.
std::string unusedLayerName(const LayerStack& stack, const std::string& wanted);

/// A layer goes with its last part. If only the sheets' own drawings are left, the character has no layers any more.
void removePart(Project& project, PartId part);
void removeLayer(Project& project, LayerId layer);

/// Returns the stack without the parts that are not worn, which is all that a picture of it needs.
LayerStack withWornPartsOnly(const LayerStack& stack);
/// The backmost layer shows a sheet only while no part has art for it. Call this before giving a part such art, or
/// putting another layer at the back.
void keepShowingSheet(Project& project, SheetId sheet);
/// Call it when a sheet is removed.
void forgetPartArt(Project& project, SheetId sheet);

}  // namespace fb
