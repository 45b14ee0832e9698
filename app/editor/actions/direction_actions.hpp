#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Asks which way the rows of the picked cells face, or the rows of the whole sheet if none is picked.
void askForDirections(Editor& editor);
/// Groups the cells by row or by column, keeping the order in which they were picked.
std::vector<std::vector<CellRef>> linesOf(const std::vector<CellRef>& cells, Lines lines);
/// Lists the orders in which sheets commonly arrange their directions.
std::span<const std::vector<Facing>> commonFacingOrders();
/// Returns `last` if it fits the number of lines, or else the common order that fits best.
std::vector<Facing> likelyFacings(const std::vector<std::vector<CellRef>>& lines, const std::vector<Facing>& last);
/// Makes a direction set of every `facings.size()` lines, and starts naming the first set.
void makeDirectionSets(Editor& editor, const std::vector<std::vector<CellRef>>& lines,
                       const std::vector<Facing>& facings);
void groupClipsByName(Editor& editor);

}  // namespace fb
