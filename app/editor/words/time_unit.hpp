#pragma once

#include <array>
#include <string>

#include "base/geometry.hpp"

namespace fb {

/// The ways in which a frame's time can be read and typed.
enum class TimeUnit : std::uint8_t { Fps, Milliseconds, Ticks };

constexpr std::array<const char*, 3> timeUnitNames{"fps", "ms", "ticks"};

double inUnit(Flicks time, TimeUnit unit);
Flicks fromUnit(double value, TimeUnit unit);
/// The nearest round value, of at least one step, for a dragged edge.
Flicks snapped(Flicks time, TimeUnit unit);
/// With at most that many decimals, and no trailing zeros.
std::string numberText(double value, int decimals);
/// `83.3 ms`, or `5 ticks`; a length of time is never told in fps.
std::string timeText(Flicks time, TimeUnit unit);

}  // namespace fb
