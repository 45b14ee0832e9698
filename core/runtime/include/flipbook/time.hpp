#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace flipbook {

/// Time, in a unit that divides a millisecond and every common frame rate, so nothing drifts.
using Flicks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

/// Rounds to the nearest flick. Not-a-number gives 0, and huge values stop at about a century.
constexpr Flicks roundToFlicks(double flicks) {
  constexpr double century = 2.3e18;  // Two such times can be added without overflow.
  // This has no branches, so that the compiler can move it out of a loop over many players.
  const double number = flicks == flicks ? flicks : 0;  // NOLINT(misc-redundant-expression): isnan is not constexpr.
  const auto halves = static_cast<std::int64_t>(std::min(std::max(number, -century), century) * 2);
  return Flicks(halves - halves / 2);
}

constexpr Flicks fromSeconds(double seconds) { return roundToFlicks(seconds * 705'600'000); }
constexpr Flicks fromMilliseconds(double milliseconds) { return roundToFlicks(milliseconds * 705'600); }
/// About a century. A longer step, or a longer time in a state, is clamped to this.
inline constexpr Flicks longestTime = fromSeconds(1e99);

constexpr double toMilliseconds(Flicks time) { return static_cast<double>(time.count()) / 705'600; }

}  // namespace flipbook
