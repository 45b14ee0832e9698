// Which of the numbers in a frame's name counts the frames.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace fb {

constexpr std::string_view nameDigits = "0123456789";

struct NumberedName {
  std::string base;       ///< The name without its number, and without what else differs from frame to frame.
  std::string number;     ///< As it is written; empty if there is none.
  bool last = false;      ///< The number ends the name.
  bool doubtful = false;  ///< Another reading is about as likely.
};

/// Splits names that belong together and have no extension. The number is the one that differs between names that
/// are otherwise alike; where several do, it is the one that looks most like a count.
std::vector<NumberedName> splitNumbers(std::span<const std::string> names);
/// The time in a name such as `frame_00_delay-0.1s` or `Frame 1 (100ms)`, which tools that split a GIF write.
std::optional<Flicks> delayInName(std::string_view name);

}  // namespace fb
