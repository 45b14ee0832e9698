#pragma once

#include <span>

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// What files from outside give: sheets with their cells, and clips where the files tell them.
struct Imported {
  Project project;
  SheetPixels pixels;
  std::map<SheetId, Detection> detections;  ///< For each sheet whose cells were detected.
  std::vector<std::string> notes;           ///< What the user should know, such as files that were passed over.
};

/// What the user has said, in place of detection. With a grid or islands, every image is a sheet.
struct ImportOptions {
  std::optional<Grid> grid;
  bool islands = false;
  std::optional<Rgba> key;  ///< Loose frames have no other.
};

struct SlicedImage {
  Sheet sheet;
  BitmapRef pixels;
  std::optional<Detection> detection;
};

Result<SlicedImage> sliceImage(const Path& file, const ImportOptions& options = {}, const Progress& progress = {});
/// Of every kind of file that `importFiles` takes, in lower case and with the dot.
std::vector<std::string> importExtensions();
/// The file of another tool is a sheet with a clip for each tag.
/// Sheets have their key colour and cells detected, and get no clips. Folders are loose frames, with their clips; so
/// are several images given together, except those that detection finds to be strips or grids.
Result<Imported> importFiles(std::span<const Path> files, const ImportOptions& options = {},
                             const Progress& progress = {});
/// Adds all of `imported` to `project` under new ids and unused names. Returns the new id of each of its sheets.
std::map<SheetId, SheetId> mergeImported(Project& project, const Project& imported);

}  // namespace fb
