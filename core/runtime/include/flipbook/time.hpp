#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ratio>
#include <type_traits>

namespace flipbook {

/// Time, in a unit that divides a millisecond and every common frame rate, so nothing drifts.
using Flicks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

/// Rounds to the nearest flick. Not-a-number gives 0, and huge values stop at about a century.
constexpr Flicks roundToFlicks(double flicks) {
  constexpr double century = 2.3e18;  // Two such times can be added without overflow.
  // This has no branches, so that the compiler can move it out of a loop over many players.
  const double number = flicks == flicks ? flicks : 0;  // NOLINT(misc-redundant-expression): isnan is not constexpr.
  // The brackets keep the `min` and `max` macros of windows.h away.
  const auto halves = static_cast<std::int64_t>((std::min)((std::max)(number, -century), century) * 2);
  return Flicks(halves - halves / 2);
}

constexpr Flicks fromSeconds(double seconds) { return roundToFlicks(seconds * 705'600'000); }
constexpr Flicks fromMilliseconds(double milliseconds) { return roundToFlicks(milliseconds * 705'600); }

/// Rounds any duration to the nearest flick, without overflow. A whole count is converted exactly, and stops at the
/// limits of `Flicks`; any other is rounded as by `roundToFlicks`.
template <class Count, class Period>
constexpr Flicks fromDuration(std::chrono::duration<Count, Period> time) {
  using Scale = std::ratio_divide<Period, Flicks::period>;
  if constexpr (std::is_integral_v<Count> && sizeof(Count) <= 8 && Scale::num <= INT64_MAX / Scale::den) {
    constexpr std::uint64_t times = Scale::num, per = Scale::den, most = INT64_MAX;
    const bool isNegative = time < time.zero();
    const auto count = static_cast<std::uint64_t>(time.count());  // NOLINT(bugprone-signed-char-misuse): it is a count.
    const std::uint64_t size = isNegative ? 0 - count : count;
    const std::uint64_t part = (size % per * times + per / 2) / per;
    const auto flicks =
        static_cast<std::int64_t>(size / per > (most - part) / times ? most : size / per * times + part);
    return Flicks(isNegative ? -flicks : flicks);
  } else {
    return roundToFlicks(static_cast<double>(time.count()) * Scale::num / Scale::den);
  }
}

/// About a century. A longer step, or a longer time in a state, is clamped to this.
inline constexpr Flicks longestTime = fromSeconds(1e99);

constexpr double toMilliseconds(Flicks time) { return static_cast<double>(time.count()) / 705'600; }

}  // namespace flipbook
