#include "formats.hpp"

#include <fmt/format.h>

#include <array>

namespace fb {

std::span<const ExportFormat> exportFormats() {
  static constexpr std::array table{
      ExportFormat{"flipbook", "Flipbook descriptor", ".json", writeDescriptor},
      ExportFormat{.name = "cpp",
                   .title = "C++ header of ids",
                   .extension = ".hpp",
                   .write = writeCppHeader,
                   .packs = false,
                   .needsPixels = false},
      ExportFormat{"godot4", "Godot 4 SpriteFrames", ".tres", writeGodot4},
      ExportFormat{"godot3", "Godot 3 SpriteFrames", ".tres", writeGodot3},
      ExportFormat{"phaser", "Phaser atlas and animations", ".json", writePhaser},
      ExportFormat{"texturepacker", "TexturePacker JSON (PixiJS)", ".json", writeTexturePacker},
      ExportFormat{"aseprite", "Aseprite JSON", ".json", writeAsepriteJson},
      ExportFormat{"libgdx", "libGDX atlas", ".atlas", writeLibgdx},
      ExportFormat{"starling", "Starling XML (HaxeFlixel)", ".xml", writeStarling},
      ExportFormat{.name = "unity",
                   .title = "Unity sprites and clips",
                   .extension = ".png",
                   .write = writeUnity,
                   .experimental = true},
      ExportFormat{.name = "sheet",
                   .title = "Sheet on a regular grid",
                   .extension = ".png",
                   .write = writeGridSheet,
                   .packs = false},
      ExportFormat{.name = "frames",
                   .title = "Numbered PNG frames",
                   .extension = ".json",
                   .write = writeNumberedFrames,
                   .packs = false},
      ExportFormat{.name = "gif",
                   .title = "Animated GIF",
                   .extension = ".gif",
                   .write = writeGif,
                   .packs = false,
                   .movingPicture = true},
      ExportFormat{.name = "apng",
                   .title = "Animated PNG",
                   .extension = ".png",
                   .write = writeApng,
                   .packs = false,
                   .movingPicture = true},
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

}  // namespace fb
