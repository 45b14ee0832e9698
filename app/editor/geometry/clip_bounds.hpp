#pragma once

#include "base/geometry.hpp"

namespace fb {

/// Round every frame of the clip, relative to its position.
RectF clipBounds(const flipbook::Descriptor& descriptor, flipbook::ClipId clip);

}  // namespace fb
