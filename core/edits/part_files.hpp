// Turns image files into parts, on the layers that their names suggest.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// An image that is laid out like a sheet.
struct PartFile {
  Path file;
  SheetId sheet = SheetId::None;
  bool isBody = false;  ///< It is worn in place of the sheet's own drawings, not over them.
  Shared<PartCells> seen;
  bool isSheet = false;  ///< It is the sheet's own file, of which a deleted part or layer is to come back.

  PartArt art() const { return isSheet ? PartArt{} : PartArt{.image = file, .seen = seen}; }
};

/// Adds the files, and wears the first of each layer. A character without layers gets `body` first. A file named as a
/// part that has no drawings for its sheet yet joins that part. With `layer`, all go on that one. Returns the part of
/// each file.
std::vector<PartId> addPartFiles(Project& project, std::span<const PartFile> files, LayerId layer = LayerId::None);

}  // namespace fb
