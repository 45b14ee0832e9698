// What a project remembers of its sheets' pixels, so that clips can follow a change made while it was closed.
#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

using Drawings = std::map<CellKey, Fingerprint>;
/// The key under which the hash of the whole image is kept. It reveals changes that lie outside every cell.
constexpr CellKey wholeSheet{CellKey::lostRow - 1, 0};

/// Takes the sheet's size and fingerprints from `pixels`. A lost drawing's fingerprint is kept while a frame uses it.
void rememberDrawings(Project& project, SheetId sheet, const Bitmap& pixels);
/// Returns the project with fresh fingerprints, for saving. A sheet without pixels keeps its old ones.
Project withDrawings(Project project, const SheetPixels& pixels);

/// False if `pixels` differ from those that the sheet's fingerprints were taken from.
bool isRememberedImage(const Sheet& sheet, const Bitmap& pixels);

}  // namespace fb
