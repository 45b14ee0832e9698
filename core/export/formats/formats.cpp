#include "export/formats/formats.hpp"

#include <fmt/format.h>

#include <array>

namespace fb {

std::span<const ExportFormat> exportFormats() {
  // clang-format off
  static constexpr std::array table{
    ExportFormat{"flipbook", "Flipbook descriptor", ".json", writeDescriptor,
                 "For a game with the Flipbook runtime. It plays exactly as previewed, with states, boxes and events."},
    ExportFormat{.name = "cpp", .title = "C++ header of ids", .extension = ".hpp", .write = writeCppHeader,
                 .purpose = "Goes with the descriptor, so that a misspelt name does not compile.",
                 .packs = false, .needsPixels = false},
    ExportFormat{"godot4", "Godot 4 SpriteFrames", ".tres", writeGodot4,
                 "For an AnimatedSprite2D. Export into the Godot project’s folder."},
    ExportFormat{"godot3", "Godot 3 SpriteFrames", ".tres", writeGodot3,
                 "For an AnimatedSprite. Export into the Godot project’s folder."},
    ExportFormat{"phaser", "Phaser atlas and animations", ".json", writePhaser, "For Phaser 3 and 4."},
    ExportFormat{"texturepacker", "TexturePacker JSON (PixiJS)", ".json", writeTexturePacker,
                 "For PixiJS, and other engines that read TexturePacker’s JSON."},
    ExportFormat{"aseprite", "Aseprite JSON", ".json", writeAsepriteJson, "For any loader of Aseprite’s JSON, such as Phaser’s."},
    ExportFormat{"libgdx", "libGDX atlas", ".atlas", writeLibgdx, "For a TextureAtlas in libGDX."},
    ExportFormat{"starling", "Starling XML (HaxeFlixel)", ".xml", writeStarling, "For Starling, Sparrow and HaxeFlixel."},
    ExportFormat{.name = "unity", .title = "Unity sprites and clips", .extension = ".png", .write = writeUnity,
                 .purpose = "A sliced texture, and an animation for each clip. Export into Assets.", .experimental = true},
    ExportFormat{.name = "sheet", .title = "Sheet on a regular grid", .extension = ".png", .write = writeGridSheet,
                 .purpose = "Cells of one size, for engines that slice by a grid.", .packs = false},
    ExportFormat{.name = "frames", .title = "Numbered PNG frames", .extension = ".json", .write = writeNumberedFrames,
                 .purpose = "An image for each frame, and a list of their times.", .packs = false},
    ExportFormat{.name = "gif", .title = "Animated GIF", .extension = ".gif", .write = writeGif,
                 .purpose = "One clip, to show to people anywhere.", .packs = false, .movingPicture = true},
    ExportFormat{.name = "apng", .title = "Animated PNG", .extension = ".png", .write = writeApng,
                 .purpose = "One clip with all its colours and soft edges, for browsers.", .packs = false, .movingPicture = true},
  };
  // clang-format on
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
