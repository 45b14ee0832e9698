// Where root motion has taken a character, relative to where it stood before the clip began.
#pragma once

#include <flipbook/player.hpp>

#include "base/geometry.hpp"

namespace fb {

/// Returns the sum of the moves up to the playhead. In an endless loop, that is within the first cycle.
flipbook::Move travelAtPlayhead(const flipbook::Descriptor& descriptor, const flipbook::Player& player);

/// The stretch of ground on which the preview shows a clip travelling. An endless loop crosses it in two cycles, and
/// then comes in again from its start.
struct Track {
  RectF extent;  ///< Round every place that the pivot comes to. It may have no width or height.
  PointF at;     ///< Where the pivot is now.
};
/// `travelled` is the whole distance since the clip began.
Track trackOf(const flipbook::Descriptor& descriptor, const flipbook::Player& player, flipbook::Move travelled);

}  // namespace fb
