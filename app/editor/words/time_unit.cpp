#include "editor/words/time_unit.hpp"

#include <fmt/format.h>

namespace fb {
namespace {

constexpr double ticksPerSecond = 60;

}  // namespace

double inUnit(Flicks time, TimeUnit unit) {
  const double milliseconds = flipbook::toMilliseconds(time);
  if (unit == TimeUnit::Fps) return 1000 / milliseconds;
  return unit == TimeUnit::Ticks ? milliseconds * ticksPerSecond / 1000 : milliseconds;
}

Flicks fromUnit(double value, TimeUnit unit) {
  if (unit == TimeUnit::Fps) return flipbook::fromSeconds(1 / value);
  return unit == TimeUnit::Ticks ? flipbook::fromSeconds(value / ticksPerSecond) : flipbook::fromMilliseconds(value);
}

Flicks snapped(Flicks time, TimeUnit unit) {
  const Flicks step = unit == TimeUnit::Ticks ? fromUnit(1, unit) : std::chrono::milliseconds(10);
  return std::max(step, step * ((time + step / 2) / step));
}

std::string numberText(double value, int decimals) {
  const double factor = std::pow(10, decimals);
  return fmt::format("{}", (std::round(value * factor) / factor) + 0.0);  // Adding zero turns -0 into 0.
}

std::string timeText(Flicks time, TimeUnit unit) {
  if (unit != TimeUnit::Ticks) return numberText(flipbook::toMilliseconds(time), 1) + " ms";
  const std::string count = numberText(inUnit(time, unit), 1);
  return count + (count == "1" ? " tick" : " ticks");
}

}  // namespace fb
