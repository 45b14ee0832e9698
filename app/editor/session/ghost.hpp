#pragma once

#include <flipbook/player.hpp>

#include "bake/bake.hpp"

namespace fb {

/// Another clip, shown faintly under the preview's own to line the two up.
struct Ghost {
  ClipId clip = ClipId::None;
  bool inStep = false;  ///< It follows the playhead. Otherwise it holds its first frame.

  /// Returns a player that shows it under `shown` at `time`. Of a direction set, it plays the one that faces the same
  /// way. There is none if that is the shown clip itself, or has no frames.
  std::optional<flipbook::Player> player(const Project& project, const Baked& baked, const Clip& shown,
                                         Flicks time) const;
};

}  // namespace fb
