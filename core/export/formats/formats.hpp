// The table of formats. A new one is a file with its write function, declared here, and a line in formats.cpp.
#pragma once

#include <span>

#include "bake/bake.hpp"

namespace fb {

struct ExportJob;

struct ExportFormat {
  std::string_view name;       ///< For `--format` and the project file.
  std::string_view title;      ///< For menus.
  std::string_view extension;  ///< Of the main file.
  /// It only makes the bytes, so that an export can be written whole or not at all.
  Result<> (*write)(ExportJob& job) = nullptr;
  std::string_view purpose;    ///< A sentence or two for the export dialog.
  bool packs = true;           ///< `ExportTarget::pack` applies.
  bool movingPicture = false;  ///< `ExportTarget::clip` and `scale` apply.
  bool experimental = false;
  bool needsPixels = true;
};

std::span<const ExportFormat> exportFormats();
Result<ExportFormat> findExportFormat(std::string_view name);

std::string descriptorText(const flipbook::Descriptor& descriptor);

Result<> writeDescriptor(ExportJob& job);
Result<> writeCppHeader(ExportJob& job);
Result<> writeAsepriteJson(ExportJob& job);
Result<> writeTexturePacker(ExportJob& job);
Result<> writePhaser(ExportJob& job);
Result<> writeGodot4(ExportJob& job);
Result<> writeGodot3(ExportJob& job);
Result<> writeLibgdx(ExportJob& job);
Result<> writeStarling(ExportJob& job);
Result<> writeUnity(ExportJob& job);
Result<> writeGridSheet(ExportJob& job);
Result<> writeNumberedFrames(ExportJob& job);
Result<> writeGif(ExportJob& job);
Result<> writeApng(ExportJob& job);

}  // namespace fb
