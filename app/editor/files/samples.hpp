#pragma once

#include "bake/bake.hpp"
#include "base/progress.hpp"
#include "editor/files/worn_pixels.hpp"

namespace fb {

/// A project that comes with the editor, ready to play on the first screen.
struct Sample {
  std::string title;
  std::string about;
  Path file;
  Baked baked;
  SheetPixels pixels;
  WornPixels parts;
  flipbook::ClipId cover = flipbook::ClipId::None;
};

/// Returns where the samples are for the program in `programFolder`: beside it on Windows, in `../share` on Linux, or
/// in the resources of a macOS bundle.
Path findSamples(const Path& programFolder);
/// Loads the samples in `folder`, skipping any that cannot be read.
std::vector<Sample> loadSamples(const Path& folder, const Progress& progress);

}  // namespace fb
