// Chooses the cells of several images together, so that those which leave doubt follow those which do not.
#pragma once

#include <span>
#include <string_view>

#include "base/path.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// One way to read an image of a pack.
struct StripReading {
  Slicing slicing;
  int frames = 1;  ///< The cells that have ink. With one, the image may just as well be a loose frame.
  double score = 0;
  bool isNamed = false;  ///< The name of the file gives this cell, or this count.
};

/// Returns the image as one frame first, then the even grids that suit it, and what `detection` found.
std::vector<StripReading> readingsOfStrip(const Bitmap& pixels, const Detection& detection, std::string_view fileName);
const StripReading& bestReading(std::span<const StripReading> readings);
/// Picks a reading for each image. A cell size that several can share is preferred.
std::vector<StripReading> chooseReadingsTogether(std::span<const std::vector<StripReading>> images);
/// The same for a whole pack, with the folder of each image. The files of a folder agree among themselves first.
std::vector<StripReading> chooseReadingsOfPack(std::vector<std::vector<StripReading>> images,
                                               std::span<const Path> folders);

/// True if the inked cells of `grid` are one animation: a single line, or rows that each go on where the last ended.
bool isOneAnimation(const Bitmap& pixels, const Grid& grid);

}  // namespace fb
