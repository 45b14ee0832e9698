// The table of formats. A new one is a file with its write function, declared here, and a line in formats.cpp.
#pragma once

#include <span>

#include "bake.hpp"

namespace fb {

/// What a format is written from.
struct ExportJob {
  const flipbook::Descriptor& descriptor;  ///< Its images are named as they will lie beside `file`.
  const Path& file;
};

struct ExportFormat {
  std::string_view name;       ///< For `--format` and the project file.
  std::string_view title;      ///< For menus.
  std::string_view extension;  ///< Of the main file.
  /// The main file first. It only makes the bytes, so that an export can be written whole or not at all.
  Result<std::vector<FileContent>> (*write)(const ExportJob& job);
};

std::span<const ExportFormat> exportFormats();
Result<ExportFormat> findExportFormat(std::string_view name);

Result<std::vector<FileContent>> writeDescriptor(const ExportJob& job);

}  // namespace fb
