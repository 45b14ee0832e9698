// The layers of a project that are those of an Aseprite file.
#pragma once

#include "model/project.hpp"

namespace fb {

/// Gives each of the source's layers that has those `names` a part, on the project's layer of its name. A new layer
/// goes just in front of the one that is behind it in the source, and is worn unless it is hidden there.
void addSourceLayers(Project& project, SheetId sheet, const std::vector<std::string>& names);
/// Returns the names of the source's layers that no part shows, as after one is deleted.
std::vector<std::string> unshownSourceLayers(const LayerStack& stack, const Sheet& sheet);
/// Returns the stack's order, with the layers of the sheet's source put in the order of `positions` among themselves.
LayerOrder orderLikeSource(const LayerStack& stack, const Sheet& sheet, const std::vector<int>& positions);
/// Returns the positions of the source's layers, back to front, if it draws that cell in another order than theirs.
std::vector<int> sourcePositionsOf(const Sheet& sheet, CellKey key);
/// Returns the order in which the source draws that cell. It is empty if that is the order of its layers.
LayerOrder sourceOrderOf(const LayerStack& stack, const Sheet& sheet, CellKey key);
/// Gives the frames that `before` lacks the order that their cells have in their source, unless they have their own.
void orderNewFramesAsSource(Project& edited, const Project& before);

}  // namespace fb
