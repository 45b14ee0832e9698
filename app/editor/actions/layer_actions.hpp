// Actions on layers and their parts. Unless they are given one, they act on the chosen layer, which must exist.
#pragma once

#include "editor/editor.hpp"

namespace fb {

bool hasLayers(const Editor& editor);
/// True if the shown sheet is readable, and is one picture that others can be laid out like.
bool canHaveParts(const Editor& editor);
bool hasChosenPart(const Editor& editor);
bool isLayerInFocus(const Editor& editor);
bool isPartInFocus(const Editor& editor);

/// Returns the layer whose parts the list shows: the one clicked last, or else the frontmost with several parts.
const Layer* chosenLayer(const Editor& editor);
/// Returns the part that the layer wears, or would wear if it were shown. Null if it has no parts.
const Part* currentPartOf(const Editor& editor, const Layer& layer);
const Part* chosenPart(const Editor& editor);
void chooseLayer(Editor& editor, LayerId layer, LayersView::Focus focus = LayersView::Focus::Layer);
template <LayersView::Request Wanted>
void askLayerList(Editor& editor) {
  editor.view().layers.request = Wanted;
}

void putOnPart(Editor& editor, PartId part);
void showOrHideLayer(Editor& editor, LayerId layer);
/// Returns the layer that `wearNeighbourPart` changes: the chosen one, unless only another has parts to choose from.
const Layer* layerChangedByKey(const Editor& editor);
/// A layer with one part takes it off, or puts it on.
void wearNeighbourPart(Editor& editor, int step);
void putOnRandomOutfit(Editor& editor);
void askWhichPartToWear(Editor& editor);

void setLayerName(Editor& editor, LayerId layer, const std::string& name);
void setPartName(Editor& editor, PartId part, const std::string& name);
/// Also opens the copy's colours.
void duplicateChosenPart(Editor& editor);
void sendPartToLayer(Editor& editor, PartId part, const std::string& layer);
void askWhereToMovePart(Editor& editor);
void deleteChosenPart(Editor& editor);
void deleteChosenLayer(Editor& editor);

Edit partColourEdit(PartId part, Rgba from, Rgba to);

}  // namespace fb
