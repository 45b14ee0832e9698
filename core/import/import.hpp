#pragma once

#include <span>

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// The result of an import: sheets with their cells, and clips where the files define them.
struct Imported {
  Project project;
  SheetPixels pixels;
  std::map<SheetId, Detection> detections;  ///< For each sheet whose cells were detected.
  std::vector<std::string> notes;           ///< What the user should know, such as files that were passed over.
};

/// The user's choices, which replace detection. With a grid or islands, every image is a sheet.
struct ImportOptions {
  std::optional<Grid> grid;
  bool islands = false;
  std::optional<Background> background;  ///< It is never detected for loose frames.
  bool looseFrames = false;              ///< Each of several images is one frame, even if it looks like a strip.
  bool layers = false;                   ///< Keeps the layers of Aseprite files apart.
};

struct SlicedImage {
  Sheet sheet;
  BitmapRef pixels;
  std::optional<Detection> detection;
};

Result<SlicedImage> sliceImage(const Path& file, const ImportOptions& options = {}, const Progress& progress = {});
/// Lists the extensions that `importFiles` takes, in lower case and with the dot.
std::vector<std::string> importExtensions();
/// A source becomes a sheet with a clip for each tag. An image has its background colour and cells detected, and gets
/// no clips. A folder becomes loose frames with their clips. So do several images given together, except those that
/// detection finds to be strips or grids.
Result<Imported> importFiles(std::span<const Path> files, const ImportOptions& options = {},
                             const Progress& progress = {});
/// Adds all of `imported` to `project` under new ids and unused names. The layers of its Aseprite files join
/// the project's layers of the same names. Returns the new id of each of its sheets.
std::map<SheetId, SheetId> mergeImported(Project& project, const Project& imported);

}  // namespace fb
