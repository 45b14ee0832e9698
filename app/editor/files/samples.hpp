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

/// Loads the samples in `folder`, skipping any that cannot be read.
std::vector<Sample> loadSamples(const Path& folder, const Progress& progress);

}  // namespace fb
