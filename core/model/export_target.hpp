#pragma once

#include <optional>
#include <string>

#include "model/layer.hpp"

namespace fb {

struct PackOptions {
  int padding = 1;  ///< Transparent pixels between two drawings.
  int extrude = 0;
  int maxSize = 4096;
  bool powerOfTwo = false;
  bool operator==(const PackOptions&) const = default;
};

/// How pictures are resized. `Auto` tells pixel art from painted art by its pixels.
enum class ScaleFilter : std::uint8_t { Auto, Pixel, Smooth };
constexpr std::array<std::string_view, 3> scaleFilterNames{"auto", "pixel", "smooth"};
constexpr double smallestScale = 0.01, largestScale = 64;

/// An export that Ctrl+E repeats.
struct ExportTarget {
  Path file;  ///< Absolute here; relative to the project in its file.
  std::string format = "flipbook";
  std::optional<PackOptions> pack;
  ClipId clip = ClipId::None;  ///< The clip that a GIF or the like shows; the first if this one is missing.
  double scale = 1;
  ScaleFilter filter = ScaleFilter::Auto;
  std::map<LayerId, PartId> wears;  ///< Where its outfit differs from the project's.
  bool operator==(const ExportTarget&) const = default;
};

}  // namespace fb
