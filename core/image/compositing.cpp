#include "image/compositing.hpp"

#include "base/cancellation.hpp"

namespace fb {
namespace {

Rgba drawnOver(Rgba top, Rgba under) {
  if (top.a == 0) return under;
  if (top.a == 255) return top;
  const int topWeight = 255 * top.a, underWeight = under.a * (255 - top.a);
  const int weight = topWeight + underWeight;
  const auto mixed = [&](int a, int b) {
    return static_cast<std::uint8_t>(((a * topWeight) + (b * underWeight) + (weight / 2)) / weight);
  };
  return {mixed(top.r, under.r), mixed(top.g, under.g), mixed(top.b, under.b),
          static_cast<std::uint8_t>((weight + 127) / 255)};
}

}  // namespace

void drawOver(Bitmap& canvas, const Bitmap& top, Point at) {
  const Rect area = intersection(Rect{at.x, at.y, top.width(), top.height()}, canvas.bounds());
  for (int y = area.y; y < area.y + area.h; ++y) {
    checkpoint(area.w);
    for (int x = area.x; x < area.x + area.w; ++x)
      canvas.at(x, y) = drawnOver(top.at(x - at.x, y - at.y), canvas.at(x, y));
  }
}

}  // namespace fb
