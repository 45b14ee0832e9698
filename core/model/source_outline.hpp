// What a source, the file of another tool, says about its frames. A project keeps it, and so can tell later what
// changed in that file from what was changed in Flipbook.
#pragma once

#include <map>
#include <vector>

#include "base/geometry.hpp"
#include "base/path.hpp"

namespace fb {

struct SourceFrame {
  std::string name;  ///< Empty in a format that only counts its frames.
  Flicks duration = std::chrono::milliseconds(100);
  std::vector<flipbook::Box> boxes;
  std::uint64_t hash = 0;  ///< The hash of its pixels.
  bool operator==(const SourceFrame&) const = default;
};

/// Frames that play together. `repeat` and `playOrder` mean what they do in a clip.
struct SourceTag {
  std::string name;         ///< Unique and not empty.
  std::vector<int> frames;  ///< Never empty.
  int repeat = 0;
  flipbook::Direction playOrder = flipbook::Direction::Forward;
  bool operator==(const SourceTag&) const = default;
};

/// A top-level layer of an Aseprite file.
struct SourceLayer {
  std::string name;  ///< Unique and not empty.
  bool shown = true;
  std::uint64_t hash = 0;  ///< The hash of its cels.
  bool operator==(const SourceLayer&) const = default;
};

struct SourceOutline {
  std::vector<SourceFrame> frames;
  std::vector<SourceTag> tags;
  std::vector<Path> images;         ///< The pages of an atlas, and the texts of its other pages.
  std::vector<SourceLayer> layers;  ///< Back to front. Empty unless the project keeps them apart.
  /// For each frame that draws them in another order, the positions of all `layers`, back to front.
  std::map<int, std::vector<int>> layerOrders;
  bool operator==(const SourceOutline&) const = default;
};

}  // namespace fb
