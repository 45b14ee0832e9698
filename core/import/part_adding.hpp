// Adding parts that have images of their own.
#pragma once

#include "import/import.hpp"

namespace fb {

struct PartSpec {
  std::string layer, name;
  Path image;
};

/// Parses `LAYER/NAME=IMAGE`. The first `/` and the first `=` divide it, so NAME may hold `/`, and IMAGE both.
Result<PartSpec> parsePartSpec(std::string_view text);

/// Returns the art for an image that is laid out like the sheet, with the fingerprints that it is later followed by.
/// Refuses an image of another size.
Result<PartArt> newPartArt(const Path& image, const Sheet& sheet, const Progress& progress = {});

/// Gives each image to the one of `sheets` that it fits; of several, to the one whose name is most like its own. A part
/// that the project already has gains drawings for that sheet. The sheets' own drawings become the layer `base`.
Result<> addPartImages(Project& project, std::span<const SheetId> sheets, std::span<const PartSpec> parts,
                       std::vector<std::string>& notes);

/// Returns the sheet's pixels together with the ink of all its parts, to tell which cells are in use.
Result<BitmapRef> inkOfAllParts(const Project& project, const Sheet& sheet, const BitmapRef& original);
/// Detects the cells again from the ink of all parts, where the sheet's own gave no sure grid. An island round a body
/// alone would cut off its hat. A sheet that clips use is left as it is.
Result<> detectCellsWithParts(Project& project, SheetId sheet, const BitmapRef& original, Detection* detection);

}  // namespace fb
