#include "editor/geometry/clip_bounds.hpp"

#include <flipbook/flipbook.hpp>

namespace fb {

RectF clipBounds(const flipbook::Descriptor& descriptor, flipbook::ClipId clip) {
  RectF bounds;
  const auto count = static_cast<int>(descriptor.clips[static_cast<std::size_t>(clip)].frames.size());
  for (int frame = 0; frame < count; ++frame) bounds = united(bounds, flipbook::poseOf(descriptor, clip, frame).dest);
  return bounds;
}

}  // namespace fb
