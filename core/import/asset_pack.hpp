// A folder, or several files, with a strip for each animation.
#pragma once

#include "import/import.hpp"

namespace fb {

struct AssetPack {
  std::vector<SlicedImage> sheets;  ///< In the order of the files. There are none if the files are no pack.
  std::vector<Path> others;         ///< Loose frames, and whatever else is no strip.
  std::vector<Path> previews;       ///< Pictures that only show the pack.
};

/// Sorts `files` into strips and others, and gives the strips one cell size as far as they allow.
Result<AssetPack> readAssetPack(std::span<const Path> files, const ImportOptions& options);
/// Slices a strip that joins others, with their cell if it suits.
Result<SlicedImage> sliceStripLike(const Path& file, const Sheet& other);

/// Adds a clip of all the sheet's drawings. It adds none, and returns false, if they are several animations.
bool addStripClip(Project& project, SheetId sheet, const Bitmap& pixels, std::string_view name);

}  // namespace fb
