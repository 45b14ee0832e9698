// The formats that can be exported. formats.cpp has their table, and says how to add one.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace fb {

struct ExportJob;

struct ExportFormat {
  std::string_view name;       ///< For `--format` and the project file.
  std::string_view title;      ///< For menus.
  std::string_view extension;  ///< The main file's extension.
  /// It only makes the bytes, so that an export can be written whole or not at all.
  Result<> (*write)(ExportJob& job) = nullptr;
  std::string_view purpose;    ///< A sentence or two for the export dialog.
  bool packs = true;           ///< `ExportTarget::pack` applies.
  bool movingPicture = false;  ///< `ExportTarget::clip` applies.
  bool experimental = false;
  bool needsPixels = true;   ///< False if it writes no image, and so works while the sheets cannot be read.
  bool keepsLayers = false;  ///< Otherwise it is given one outfit, flattened.
  bool holdsImages = false;  ///< Its images are inside the main file, and always packed.
  /// For an export of one file, which has no record: text that shows that Flipbook wrote it.
  std::string_view signature;
};

std::span<const ExportFormat> exportFormats();
Result<ExportFormat> findExportFormat(std::string_view name);
/// Returns the names of the formats whose main file has this extension, given in lower case.
std::vector<std::string_view> formatsWithExtension(std::string_view extension);

}  // namespace fb
