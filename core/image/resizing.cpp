#include "image/resizing.hpp"

#include <stb_image_resize.h>

#include <new>
#include <vector>

#include "image/rows.hpp"

namespace fb {
namespace {

/// A product such as 10 x 0.3 misses its whole number by less than this.
constexpr double scalingError = 1e-6;

/// A centre that lies between two pixels takes the first.
std::vector<int> nearestSources(AxisScale axis, int sourceLength) {
  std::vector<int> sources(axis.length);
  for (int i = 0; i < axis.length; ++i) {
    const double centre = (i + 0.5 - axis.shift) / axis.scale;
    sources[i] = std::clamp(static_cast<int>(std::floor(centre - scalingError)), 0, sourceLength - 1);
  }
  return sources;
}

/// The share of a pixel of the result that the picture covers. Only the first and the last can have less than 1.
double coverageOf(int pixel, AxisScale axis, int sourceLength) {
  return std::clamp(std::min(pixel + 1.0, axis(sourceLength)) - std::max(1.0 * pixel, axis.shift), 0.0, 1.0);
}

/// The least and the most that each channel has in a picture's ink.
struct InkRange {
  Rgba least{255, 255, 255, 255}, most{0, 0, 0, 0};
};

InkRange inkRangeOf(const Bitmap& picture) {
  InkRange range;
  forEachRow(picture, [&](std::span<const Rgba> row) {
    for (const Rgba pixel : row) {
      if (pixel.a == 0) continue;
      for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
        range.least.*channel = std::min(range.least.*channel, pixel.*channel);
        range.most.*channel = std::max(range.most.*channel, pixel.*channel);
      }
    }
  });
  return range;
}

/// The filter overshoots at sharp edges, most of all where it divides by a small alpha. That would be a fringe.
Rgba withinRange(Rgba pixel, InkRange range, double coverage) {
  pixel.a = std::min(pixel.a, range.most.a);
  if (coverage < 1) pixel.a = static_cast<std::uint8_t>(std::lround(pixel.a * coverage));
  if (pixel.a == 0) return {};
  for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b})
    pixel.*channel = std::clamp(pixel.*channel, range.least.*channel, range.most.*channel);
  return pixel;
}

}  // namespace

AxisScale nearestAxis(int length, double scale, double shift) {
  AxisScale axis{scale, shift - std::floor(shift + 0.5 + scalingError)};
  axis.length = std::max(1, static_cast<int>(axis(length) + 0.5 + scalingError));
  return axis;
}

AxisScale smoothAxis(int length, double scale, double shift) {
  AxisScale axis{scale, std::max(0.0, shift - std::floor(shift + scalingError))};
  axis.length = std::max(1, static_cast<int>(std::ceil(axis(length) - scalingError)));
  return axis;
}

Bitmap resizedNearest(const Bitmap& picture, AxisScale across, AxisScale down) {
  Bitmap result({across.length, down.length});
  const std::vector<int> columns = nearestSources(across, picture.width());
  const std::vector<int> rows = nearestSources(down, picture.height());
  for (int y = 0; y < result.height(); ++y) {
    checkpoint(result.width());
    for (int x = 0; x < result.width(); ++x) result.at(x, y) = picture.at(columns[x], rows[y]);
  }
  return result;
}

Bitmap resizedSmooth(const Bitmap& picture, AxisScale across, AxisScale down) {
  Bitmap result({across.length, down.length});
  const InkRange range = inkRangeOf(picture);
  // Edges are clamped, so that a tile stays solid to its border. Colours are mixed as stored, as a game mixes them.
  constexpr int channels = 4, alphaChannel = 3;
  const int done = stbir_resize_subpixel(
      picture.pixels().data(), picture.width(), picture.height(), 0, result.pixels().data(), result.width(),
      result.height(), 0, STBIR_TYPE_UINT8, channels, alphaChannel, 0, STBIR_EDGE_CLAMP, STBIR_EDGE_CLAMP,
      STBIR_FILTER_MITCHELL, STBIR_FILTER_MITCHELL, STBIR_COLORSPACE_LINEAR, nullptr, static_cast<float>(across.scale),
      static_cast<float>(down.scale), static_cast<float>(-across.shift), static_cast<float>(-down.shift));
  if (done == 0) throw std::bad_alloc();
  for (int y = 0; y < result.height(); ++y) {
    checkpoint(std::size_t{16} * result.width());
    const double ofRow = coverageOf(y, down, picture.height());
    for (int x = 0; x < result.width(); ++x)
      result.at(x, y) = withinRange(result.at(x, y), range, ofRow * coverageOf(x, across, picture.width()));
  }
  return result;
}

}  // namespace fb
