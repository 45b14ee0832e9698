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
/// Rounds a dragged duration to a whole tick, or to 10 ms, but never to zero.
Flicks snapped(Flicks time, TimeUnit unit);
/// Formats a number with at most `decimals` decimals, and no trailing zeros.
std::string numberText(double value, int decimals);
/// Returns text such as `83.3 ms` or `5 ticks`. A duration is never shown in fps.
std::string timeText(Flicks time, TimeUnit unit);

}  // namespace fb
