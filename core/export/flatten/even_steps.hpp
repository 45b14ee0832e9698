// Converts uneven frame times for formats that have one rate.
#pragma once

#include "export/flatten/flat_clips.hpp"

namespace fb {

/// An animation at one rate, with each picture repeated for as long as it is held.
struct EvenSteps {
  double fps = 0;
  std::vector<std::size_t> pictures;
};

/// The length is kept. If exact times would take too many repeats, frames change up to 5 ms early or late, with a note.
Result<EvenSteps> evenSteps(const Animation& animation, std::vector<std::string>& notes);
Result<std::vector<EvenSteps>> evenSteps(std::span<const Animation> animations, std::vector<std::string>& notes);

/// Returns each step's time in whole `unit`s, and at least `least`. It rounds the running total, so nothing drifts.
std::vector<std::int64_t> wholeTimes(const Animation& animation, Flicks unit, std::int64_t least);

double secondsOf(Flicks time);
Flicks lengthOf(const Animation& animation);
Flicks shortestStep(const Animation& animation);
/// Rounds to nine digits, which hides the noise of binary fractions.
double tidyNumber(double number);

}  // namespace fb
