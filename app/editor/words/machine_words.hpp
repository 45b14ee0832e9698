// Turns parts of the machine into text for the window.
#pragma once

#include <array>

#include "model/project.hpp"

namespace fb {

/// These are in the order of `Op`.
constexpr std::array<const char*, 6> opSigns{"=", "≠", "<", "≤", ">", "≥"};
/// These are in the order of `Facing`.
constexpr std::array<const char*, 8> facingArrows{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
constexpr std::array<const char*, 8> facingTitles{"Right", "Down right", "Down", "Down left",
                                                  "Left",  "Up left",    "Up",   "Up right"};

/// Returns text such as `not onGround and vy < 0`, `attack, from frame 3` or `at the end`.
std::string describeWhen(const Project& project, const Transition& transition);
/// Returns text such as `any state`, `run` or `run, idle`.
std::string describeFromStates(const Machine& machine, const Transition& transition);

}  // namespace fb
