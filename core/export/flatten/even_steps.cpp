#include "export/flatten/even_steps.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/cancellation.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

using std::chrono::milliseconds;

/// An animation cut into some number of equal ticks.
struct TickFit {
  std::vector<std::size_t> pictures;
  double worstError = 0;  ///< In seconds.
};

/// Returns none if a step would get no tick, or would end too far from its time.
std::optional<TickFit> fitTicks(const Animation& animation, Flicks length, std::int64_t ticks) {
  const double tick = secondsOf(length) / static_cast<double>(ticks);
  TickFit fit;
  Flicks end{};
  for (const auto [picture, duration] : animation.steps) {
    end += duration;
    const std::int64_t endTick = std::llround(secondsOf(end) / tick);
    fit.worstError = std::max(fit.worstError, std::abs((static_cast<double>(endTick) * tick) - secondsOf(end)));
    if (endTick <= std::ssize(fit.pictures) || fit.worstError > 0.005) return std::nullopt;
    fit.pictures.resize(endTick, picture);
  }
  return fit;
}

}  // namespace

Result<EvenSteps> evenSteps(const Animation& animation, std::vector<std::string>& notes) {
  std::int64_t common = 0;
  for (const auto& step : animation.steps) common = std::gcd(common, step.duration.count());
  const Flicks length = lengthOf(animation);
  const std::int64_t exact = length.count() / common;
  const bool exactIsCheap = Flicks(common) >= milliseconds(10) || exact <= 8 * std::ssize(animation.steps);
  // No tick fits that is longer than the shortest step and the errors at both its ends.
  std::int64_t ticks =
      std::max<std::int64_t>(std::ssize(animation.steps), length / (shortestStep(animation) + milliseconds(10)));
  if (exactIsCheap && std::cmp_less_equal(exact, maxFlatSteps)) ticks = exact;
  for (; std::cmp_less_equal(ticks, maxFlatSteps); ++ticks) {
    checkpoint(ticks);
    auto fit = fitTicks(animation, length, ticks);
    if (!fit) continue;
    if (fit->worstError > 0.00005) {
      notes.push_back(fmt::format("\"{}\" plays at one rate here, so its frames change up to {:.1f} ms early or late",
                                  animation.name, fit->worstError * 1000));
    }
    return EvenSteps{tidyNumber(static_cast<double>(ticks) / secondsOf(length)), std::move(fit->pictures)};
  }
  return fail(
      fmt::format("clip \"{}\" would need more than {} frames to play at one rate", animation.name, maxFlatSteps));
}

Result<std::vector<EvenSteps>> evenSteps(std::span<const Animation> animations, std::vector<std::string>& notes) {
  std::vector<EvenSteps> all;
  for (const Animation& animation : animations) {
    auto even = evenSteps(animation, notes);
    if (!even) return std::unexpected(even.error());
    all.push_back(std::move(*even));
  }
  return all;
}

std::vector<std::int64_t> wholeTimes(const Animation& animation, Flicks unit, std::int64_t least) {
  std::vector<std::int64_t> times;
  Flicks end = unit / 2;
  for (const auto& step : animation.steps) {
    times.push_back(std::max(((end + step.duration) / unit) - (end / unit), least));
    end += step.duration;
  }
  return times;
}

double secondsOf(Flicks time) { return std::chrono::duration<double>(time).count(); }

Flicks lengthOf(const Animation& animation) {
  Flicks length{};
  for (const auto& step : animation.steps) length += step.duration;
  return length;
}

Flicks shortestStep(const Animation& animation) {
  return std::ranges::min(animation.steps, {}, &Animation::Step::duration).duration;
}

double tidyNumber(double number) { return parseNumber<double>(fmt::format("{:.9g}", number)).value_or(number); }

}  // namespace fb
