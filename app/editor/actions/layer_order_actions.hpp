// Actions on the order of layers. They start from the frame that shows: the playground's, or else the preview's.
#pragma once

#include "editor/editor.hpp"

namespace fb {

LayerOrder shownLayerOrder(const Editor& editor);
/// Returns the place whose order shows.
OrderPlace placeOfShownOrder(const Editor& editor);
/// Returns where a reorder with that scope would apply. It is none for a clip that faces no way, and without a clip.
std::optional<OrderPlace> orderPlaceFor(const Editor& editor, OrderScope scope);
/// Returns where a reorder applies now. If the chosen scope does not exist here, that is the clip, or else everywhere.
OrderPlace chosenOrderPlace(const Editor& editor);
/// Returns text such as `everywhere`, `facing up`, `in walk_up` or `on frames 2, 3 of attack`.
std::string describeOrderPlace(const Project& project, const OrderPlace& place);

void chooseOrderScope(Editor& editor, OrderScope scope);
void reorderLayer(Editor& editor, const LayerMove& move);
/// Moves the chosen layer one place to the front, or with -1 to the back.
void shiftChosenLayer(Editor& editor, int step);
void resetOrderAt(Editor& editor, const OrderPlace& place);
/// Shows the place in the preview, and makes it where a reorder applies.
void goToOrderPlace(Editor& editor, const OrderPlace& place);

}  // namespace fb
