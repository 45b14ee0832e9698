// The background colours stand for transparency in a sheet that has none.
#pragma once

#include <string>
#include <vector>

#include "image/bitmap.hpp"

namespace fb {

struct Background {
  Background(Rgba colour) : colours{colour} {}
  explicit Background(std::vector<Rgba> allColours, int allowedDifference = 0)
      : colours(std::move(allColours)), tolerance(allowedDifference) {}

  std::vector<Rgba> colours;  ///< At least one, the main one first.
  int tolerance = 0;          ///< How far each channel of a pixel may be from that of a colour.

  bool operator==(const Background&) const = default;
  bool matches(Rgba pixel) const;
};

/// Returns text such as `FF00FF`, or `FFFFFF, CCCCCC within 8`.
std::string describeBackground(const Background& background);

/// Makes every pixel of the background transparent black, so that no filtering can bleed it back in.
void clearBackgroundColour(Bitmap& bitmap, const Background& background);

}  // namespace fb
