// The machine as people read it.
#pragma once

#include <array>

#include "model/machine.hpp"

namespace fb {

/// In the order of `Op`.
constexpr std::array<const char*, 6> opSigns{"=", "≠", "<", "≤", ">", "≥"};
/// In the order of `Facing`.
constexpr std::array<const char*, 8> facingArrows{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
constexpr std::array<const char*, 8> facingTitles{"Right", "Down right", "Down", "Down left",
                                                  "Left",  "Up left",    "Up",   "Up right"};

/// `not onGround and vy < 0`, `attack from frame 3`, `at the end`.
std::string describeWhen(const Machine& machine, const Transition& transition);
/// `any state`, `run`, `run, idle`.
std::string describeFromStates(const Machine& machine, const Transition& transition);

}  // namespace fb
