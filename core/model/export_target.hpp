#pragma once

#include <optional>
#include <string>

#include "model/clip.hpp"

namespace fb {

struct PackOptions {
  int padding = 1;  ///< Transparent pixels between two drawings.
  int extrude = 0;
  int maxSize = 4096;
  bool powerOfTwo = false;
  bool operator==(const PackOptions&) const = default;
};

/// An export that Ctrl+E repeats.
struct ExportTarget {
  Path file;  ///< Absolute here; relative to the project in its file.
  std::string format = "flipbook";
  std::optional<PackOptions> pack;
  ClipId clip = ClipId::None;  ///< The clip that a GIF or the like shows; the first if this one is missing.
  int scale = 1;               ///< How much such a picture is enlarged.
  bool operator==(const ExportTarget&) const = default;
};

}  // namespace fb
