#include "editor/playground/dummy.hpp"

namespace fb {

void Dummy::step(std::optional<RectF> box) {
  const bool touches = box && !isEmpty(intersection(*box, bounds));
  ++stepsSinceHit;
  if (touches && !touched) {
    ++hits;
    stepsSinceHit = 0;
    player.restart();
  }
  touched = touches || (touched && box);
  if (hits > 0) player.advance(sceneStep);
}

bool hasHitBox(const flipbook::Descriptor& descriptor) {
  return std::ranges::any_of(descriptor.clips, [](const flipbook::Clip& clip) {
    return std::ranges::any_of(clip.frames, [](const flipbook::Frame& frame) {
      return std::ranges::count(frame.boxes, hitBoxName, &flipbook::Box::name) > 0;
    });
  });
}

}  // namespace fb
