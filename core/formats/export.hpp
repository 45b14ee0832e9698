#pragma once

#include "sheet_pixels.hpp"

namespace fb {

struct ExportReport {
  std::vector<Path> files;         ///< What was written, the main file first.
  std::vector<std::string> notes;  ///< What the user should know, such as clips that were left out.
};

/// Writes `target` and the images that it needs beside it: all of them or, on failure, none.
/// Never overwrites a source image or a project. Sheets missing from `pixels` are read from disk if needed.
Result<ExportReport> exportProject(const Project& project, const ExportTarget& target, const SheetPixels& pixels = {});

}  // namespace fb
