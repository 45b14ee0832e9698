#include <flipbook/descriptor.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook {
namespace {

constexpr double flicksPerMillisecond = 705'600;

Flicks roundToFlicks(double flicks) {
  // A century: far enough from the type's limit that two such times can be added.
  constexpr double limit = 2.3e18;
  return Flicks(std::isnan(flicks) ? 0 : std::llround(std::clamp(flicks, -limit, limit)));
}

}  // namespace

Flicks fromSeconds(double seconds) { return roundToFlicks(seconds * (flicksPerMillisecond * 1000)); }
Flicks fromMilliseconds(double milliseconds) { return roundToFlicks(milliseconds * flicksPerMillisecond); }
double toMilliseconds(Flicks time) { return static_cast<double>(time.count()) / flicksPerMillisecond; }

}  // namespace flipbook
