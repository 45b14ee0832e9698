#pragma once

#include <chrono>
#include <cstdint>

namespace flipbook {

/// Time, in a unit that divides a millisecond and every common frame rate, so nothing drifts.
using Flicks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

/// Rounds to the nearest flick. Not-a-number gives 0, and huge values stop at about a century.
constexpr Flicks roundToFlicks(double flicks) {
  constexpr std::int64_t century = 2'300'000'000'000'000'000;  // Two such times can still be added.
  constexpr auto limit = static_cast<double>(century);
  if (flicks > -limit && flicks < limit) {
    const auto halves = static_cast<std::int64_t>(flicks * 2);
    return Flicks(halves - halves / 2);
  }
  if (flicks > 0) return Flicks(century);
  return Flicks(flicks < 0 ? -century : 0);
}

constexpr Flicks fromSeconds(double seconds) { return roundToFlicks(seconds * 705'600'000); }
constexpr Flicks fromMilliseconds(double milliseconds) { return roundToFlicks(milliseconds * 705'600); }
constexpr double toMilliseconds(Flicks time) { return static_cast<double>(time.count()) / 705'600; }

}  // namespace flipbook
