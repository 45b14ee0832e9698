// What a project remembers of its sheets' pixels, so that clips can follow a change made while it was closed.
#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

using Drawings = std::map<CellKey, Fingerprint>;
/// Among a sheet's drawings, the hash of all its pixels. It also tells of a change that lies outside every cell.
constexpr CellKey wholeSheet{CellKey::lostRow - 1, 0};

/// Takes the sheet's size and fingerprints from `pixels`. A lost drawing is remembered while a frame waits for it.
void rememberDrawings(Project& project, SheetId sheet, const Bitmap& pixels);
/// The project as it is to be saved. A sheet without pixels keeps what it remembers.
Project withDrawings(Project project, const SheetPixels& pixels);

/// Whether these are other pixels than the sheet remembers.
bool drawingsDiffer(const Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
