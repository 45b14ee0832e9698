#include "image/animation.hpp"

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

void drawOver(Bitmap& canvas, const Bitmap& part, Point at) {
  for (int y = 0; y < part.height(); ++y) {
    checkpoint(part.width());
    for (int x = 0; x < part.width(); ++x) {
      Rgba& pixel = canvas.at(at.x + x, at.y + y);
      pixel = drawnOver(part.at(x, y), pixel);
    }
  }
}

}  // namespace

Result<> composeFrames(const AnimatedImage& image, const std::function<void(std::size_t, const Bitmap&)>& show) {
  Bitmap canvas(image.canvas);
  for (std::size_t i = 0; i < image.frames.size(); ++i) {
    const auto stage = ProgressStage::step(i, image.frames.size());
    checkpoint(1024);
    const AnimationFrame& frame = image.frames[i];
    const auto part = image.decode(frame);
    if (!part) return std::unexpected(part.error());
    const Point corner{frame.area.x, frame.area.y};
    const Bitmap before = canvas.cropped(frame.disposal == Disposal::Restore ? frame.area : Rect{});
    if (frame.blends) {
      drawOver(canvas, *part, corner);
    } else {
      canvas.paste(*part, part->bounds(), corner);
    }
    show(i, canvas);
    if (frame.disposal == Disposal::Clear) canvas.fill(frame.area, {});
    canvas.paste(before, before.bounds(), corner);
  }
  return {};
}

}  // namespace fb
