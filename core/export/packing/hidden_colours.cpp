#include "export/packing/hidden_colours.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "base/cancellation.hpp"

namespace fb {
namespace {

constexpr std::array<Point, 4> sidesOfPixel{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
constexpr std::array<Point, 4> cornersOfPixel{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

/// Returns a clear pixel of the mean colour, weighted by alpha, or none if those neighbours are clear too.
std::optional<Rgba> meanInk(const Bitmap& bitmap, Point pixel, const std::array<Point, 4>& neighbours) {
  int r = 0, g = 0, b = 0, weight = 0;
  for (const Point step : neighbours) {
    const int x = pixel.x + step.x, y = pixel.y + step.y;
    if (x < 0 || y < 0 || x >= bitmap.width() || y >= bitmap.height()) continue;
    const Rgba ink = bitmap.at(x, y);
    r += ink.r * ink.a;
    g += ink.g * ink.a;
    b += ink.b * ink.a;
    weight += ink.a;
  }
  if (weight == 0) return std::nullopt;
  const auto mean = [&](int sum) { return static_cast<std::uint8_t>((sum + (weight / 2)) / weight); };
  return Rgba{mean(r), mean(g), mean(b), 0};
}

}  // namespace

void spreadEdgeColours(Bitmap& bitmap) {
  const auto firstInk = std::ranges::find_if(bitmap.pixels(), [](Rgba pixel) { return pixel.a != 0; });
  if (firstInk == bitmap.pixels().end()) return;
  Rgba colour{firstInk->r, firstInk->g, firstInk->b, 0};
  const int width = bitmap.width();
  std::vector<std::uint8_t> inkInColumn(width + 2);  // For three rows, with a spare column at each end.
  for (int y = 0; y < bitmap.height(); ++y) {
    checkpoint(std::size_t{2} * width);
    Rgba* row = &bitmap.at(0, y);
    const Rgba* above = &bitmap.at(0, std::max(y - 1, 0));
    const Rgba* below = &bitmap.at(0, std::min(y + 1, bitmap.height() - 1));
    for (int x = 0; x < width; ++x) inkInColumn[x + 1] = above[x].a | row[x].a | below[x].a;
    for (int x = 0; x < width; ++x) {
      if (row[x].a != 0) continue;
      if ((inkInColumn[x] | inkInColumn[x + 1] | inkInColumn[x + 2]) != 0) {
        const auto beside = meanInk(bitmap, {x, y}, sidesOfPixel);
        colour = beside ? *beside : meanInk(bitmap, {x, y}, cornersOfPixel).value_or(colour);
      }
      row[x] = colour;
    }
  }
}

Bitmap withEdgeColours(const Bitmap& bitmap) {
  Bitmap copy = bitmap.clone();
  spreadEdgeColours(copy);
  return copy;
}

}  // namespace fb
