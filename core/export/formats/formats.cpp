#include "export/formats/formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

namespace fb {

// Declares the entry that a format's own file defines, and gives its value.
// clang-format off
#define EXPORT_FORMAT(entry) [] { extern const ExportFormat entry; return entry; }()
// clang-format on

/// To add a format, copy a short one such as phaser_export.cpp, and name its entry here. The export dialog and the
/// command line then offer it, in this order. docs/extending.md has an example, and what its tests need.
std::span<const ExportFormat> exportFormats() {
  static const std::array table{
      EXPORT_FORMAT(descriptorExport),      //
      EXPORT_FORMAT(cppHeaderExport),       //
      EXPORT_FORMAT(godot4Export),          //
      EXPORT_FORMAT(godot4For3dExport),     //
      EXPORT_FORMAT(godot3Export),          //
      EXPORT_FORMAT(phaserExport),          //
      EXPORT_FORMAT(texturePackerExport),   //
      EXPORT_FORMAT(asepriteJsonExport),    //
      EXPORT_FORMAT(libgdxExport),          //
      EXPORT_FORMAT(starlingExport),        //
      EXPORT_FORMAT(unityExport),           //
      EXPORT_FORMAT(gridSheetExport),       //
      EXPORT_FORMAT(numberedFramesExport),  //
      EXPORT_FORMAT(htmlExport),            //
      EXPORT_FORMAT(gifExport),             //
      EXPORT_FORMAT(apngExport),            //
  };
  return table;
}

Result<ExportFormat> findExportFormat(std::string_view name) {
  std::vector<std::string_view> names;
  for (const ExportFormat& format : exportFormats()) {
    if (format.name == name) return format;
    names.push_back(format.name);
  }
  return fail(fmt::format("there is no format \"{}\"; choose from: {}", name, fmt::join(names, ", ")));
}

std::vector<std::string_view> formatsWithExtension(std::string_view extension) {
  if (extension == ".apng") return {"apng"};
  if (extension == ".htm") extension = ".html";
  if (extension == ".h" || extension == ".hh" || extension == ".hxx") extension = ".hpp";
  std::vector<std::string_view> names;
  for (const ExportFormat& format : exportFormats()) {
    if (format.extension == extension) names.push_back(format.name);
  }
  return names;
}

}  // namespace fb
