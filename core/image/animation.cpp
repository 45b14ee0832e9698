#include "image/animation.hpp"

#include "base/cancellation.hpp"
#include "image/compositing.hpp"

namespace fb {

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
