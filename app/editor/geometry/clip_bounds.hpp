#pragma once

#include "base/geometry.hpp"

namespace fb {

/// Returns the bounding box of all the clip's frames, relative to the object's position.
RectF clipBounds(const flipbook::Descriptor& descriptor, flipbook::ClipId clip);

}  // namespace fb
