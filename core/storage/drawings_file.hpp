// Cells and their fingerprints in the project file.
#pragma once

#include "base/json/json_reader.hpp"
#include "edits/drawings.hpp"

namespace fb {

Json writeGrid(const Grid& grid);
Grid readGrid(const JsonReader& json);

void putCellKey(Json& json, CellKey key);
CellKey readCellKey(const JsonReader& json);

/// Writes a line for each drawing, so that repainting one makes a small diff.
void putDrawings(Json& sheet, const Drawings& drawings);
Drawings readDrawings(const JsonReader& sheet);

}  // namespace fb
