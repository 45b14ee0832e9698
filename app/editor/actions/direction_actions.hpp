#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Asks which way the rows of the picked cells face, or of the whole sheet if none is selected.
void askForDirections(Editor& editor);
/// The cells by row or by column, each line in the order in which its cells were picked.
std::vector<std::vector<CellRef>> linesOf(const std::vector<CellRef>& cells, Lines lines);
/// The usual orders of sides in sheets.
std::span<const std::vector<Facing>> commonFacingOrders();
/// `last` if it fits that many lines, else the first usual order that fits them best.
std::vector<Facing> likelyFacings(const std::vector<std::vector<CellRef>>& lines, const std::vector<Facing>& last);
/// Makes a set of each run of as many lines as there are `facings`, and starts naming the first.
void makeDirectionSets(Editor& editor, const std::vector<std::vector<CellRef>>& lines,
                       const std::vector<Facing>& facings);
void groupClipsByName(Editor& editor);

}  // namespace fb
