// Numbers that tell one kind of motion from another.
#pragma once

#include "proposals/silhouette.hpp"

namespace fb {

/// Differences are shares of the ink, and lengths are shares of the character's height at rest.
enum class Trait : std::uint8_t {
  Length,    ///< The base-2 logarithm of the number of frames.
  Change,    ///< The mean difference from one frame to the next.
  Jolt,      ///< How far the largest such difference is above the mean.
  Seam,      ///< The difference between the last frame and the first.
  Legs,      ///< How much of the change is in the lowest quarter.
  Swing,     ///< How far the left or the right edge moves.
  Reach,     ///< How far the ink gets, sideways, beyond that at rest.
  Sinking,   ///< How much lower than at rest the ink is in the last frame.
  LastInk,   ///< The last frame's ink, as a share of that at rest.
  FromRest,  ///< The difference from rest, in the frame that is most like it.
  Footing,   ///< The mean ink on the ground, as a share of that at rest.
};
constexpr std::size_t traitCount = 11;
using Traits = std::array<double, traitCount>;

/// The character as it stands still, which other motion is measured against.
struct RestingPose {
  /// `frames` must not be empty.
  explicit RestingPose(const Silhouettes& frames);

  Silhouette first;
  Rect extent;
  PointF centre;
};

/// `frames` must not be empty.
Traits traitsOf(const Silhouettes& frames, const RestingPose& rest);

}  // namespace fb
