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
/// Returns how many of the last lines fill no set. Lines that are too few for even one make a smaller set.
std::size_t countLeftoverLines(std::size_t lines, std::size_t facings);
/// Makes a direction set of every `facings.size()` lines and a plain clip of each that is left over, and starts naming.
void makeDirectionSets(Editor& editor, const std::vector<std::vector<CellRef>>& lines,
                       const std::vector<Facing>& facings);
void groupClipsByName(Editor& editor);

}  // namespace fb
