// A new character like another, its model: the same work on other art.
#pragma once

#include "import/import.hpp"

namespace fb {

struct ImportedLike {
  Imported imported;       ///< Its notes name every frame that found no drawing.
  std::string leftBehind;  ///< What belongs to the model's own art, such as `2 skins and 3 layers`; may be empty.
  std::vector<SheetId> notReplaced;  ///< The model's sheets for which no file was given.
  bool seemsTurned = false;          ///< The new art seems to face the other way than the model's.
};

/// Makes a project of `files` with the clips, frame data, machine and scene of `model`. The files take the place of
/// the model's sheets in order, and lengths scale with the cells. Without a slicing in `options`, the model's layout
/// guides the search for cells, which is surer with `modelPixels`.
Result<ImportedLike> importLike(const Project& model, const SheetPixels& modelPixels, std::span<const Path> files,
                                const ImportOptions& options = {}, const Progress& progress = {});

/// Lets a project that has just been made like `model` show one of the sheets that were not replaced, such as an
/// explosion that all enemies have. Returns the sheet's id in `project`.
SheetId shareSheet(Project& project, const Project& model, SheetId sheet);
/// Gives a project that was made like `model`, and has since got layers, the orders of the model's layers of the same
/// names.
void takeLayerOrders(Project& project, const Project& model);

}  // namespace fb
