#pragma once

#include <span>
#include <vector>

#include "base/path.hpp"

namespace fb {

constexpr std::size_t maxInputFiles = 100'000;

/// The files that the user gave, sorted by kind. Each path is absolute, and listed once.
struct InputImages {
  std::vector<Path> named;      ///< In the order given.
  std::vector<Path> inFolders;  ///< Also from sub-folders, in natural order.
  std::vector<Path> sources;    ///< Animated images, and files of other tools unless their folder has still images.
  std::vector<Path> skipped;    ///< Files that are not images. Hidden ones are not even listed.
};

/// A file given alone that is no source counts as an image. Refuses what does not exist, and input with nothing to
/// take.
Result<InputImages> findInputImages(std::span<const Path> inputs);

}  // namespace fb
