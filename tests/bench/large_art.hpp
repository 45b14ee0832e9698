// Large sheets and projects, made of the sample hero in ever other colours.
#pragma once

#include <functional>

#include "model/project.hpp"

namespace bench {

/// A file in a folder that goes when the program ends.
fb::Path scratchFile(const std::string& name);
fb::Bitmap heroSheet(int columns, int rows, int cell);
/// As a PNG, which is written once.
fb::Path heroSheetFile(int columns, int rows, int cell);
/// A square sheet with a banner, and three grids of different cells.
fb::Path messySheetFile(int side);
/// 8192x8192 pixels in 16,384 cells, with 500 clips, 10,000 frames and 100 states.
const fb::Path& largeProjectFile();

/// How far the process's memory rises while `work` runs.
std::size_t peakBytesOf(const std::function<void()>& work);

}  // namespace bench
