#pragma once

#include <array>

namespace fb {

/// These are in the order of `Facing`.
constexpr std::array<const char*, 8> facingArrows{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
constexpr std::array<const char*, 8> facingTitles{"Right", "Down right", "Down", "Down left",
                                                  "Left",  "Up left",    "Up",   "Up right"};

}  // namespace fb
