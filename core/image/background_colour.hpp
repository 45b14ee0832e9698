// The background colours stand for transparency in a sheet that has none.
#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "image/bitmap.hpp"

namespace fb {

/// The largest difference in red, green or blue.
inline int colourDistance(Rgba a, Rgba b) {
  const int redOrGreen = std::max(std::abs(a.r - b.r), std::abs(a.g - b.g));
  return std::max(redOrGreen, std::abs(a.b - b.b));
}

struct Background {
  Background(Rgba colour) : colours{colour} {}
  explicit Background(std::vector<Rgba> allColours, int allowedDifference = 0)
      : colours(std::move(allColours)), tolerance(allowedDifference) {}

  static constexpr int maxColours = 64, maxTolerance = 128, maxFaintAlpha = 32;

  std::vector<Rgba> colours;  ///< The main one first. There may be none if `faintAlpha` is set.
  int tolerance = 0;          ///< How far each channel of a pixel may be from that of a colour.
  /// The first two colours are painted chequers. They are cleared only where they keep to that pattern.
  bool chequered = false;
  /// The halos and specks that compressing or resizing left round the drawings are cleared too.
  bool cleanEdges = false;
  int faintAlpha = 0;  ///< Pixels that are no more opaque than this are cleared, whatever their colour.

  bool operator==(const Background&) const = default;
  /// Judges by the pixel alone, so it knows nothing of patterns and edges.
  bool matches(Rgba pixel) const;
};

/// Refuses a background that clears nothing, or has a number out of its range.
Result<> validate(const Background& background);

/// Returns text such as `FF00FF`, or `FFFFFF, CCCCCC within 8`.
std::string describeBackground(const Background& background);

/// What is left of the exact colours after the main one. Detection sees from it where boxes lay behind the frames.
constexpr Rgba clearedBox{0, 0, 1, 0};

/// Makes every pixel of the background transparent black, or `clearedBox`, so that no filtering can bleed it back in.
void clearBackgroundColour(Bitmap& bitmap, const Background& background);

}  // namespace fb
