#pragma once

#include <span>

#include "detect.hpp"
#include "sheet_pixels.hpp"

namespace fb {

/// What files from outside give: sheets with their cells, and clips where the files tell them.
struct Imported {
  Project project;
  SheetPixels pixels;
  std::map<SheetId, Detection> detections;  ///< For each sheet whose cells were detected.
  std::vector<std::string> notes;           ///< What the user should know, such as files that were passed over.
};

/// Sheets have their key colour and cells detected, and get no clips. Folders and numbered images are loose frames.
Result<Imported> importFiles(std::span<const Path> files);
/// Adds all of `imported` to `project` under new ids and unused names. Returns the new id of each of its sheets.
std::map<SheetId, SheetId> mergeImported(Project& project, const Project& imported);

}  // namespace fb
