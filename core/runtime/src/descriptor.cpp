#include <flipbook/descriptor.hpp>

#include "lookup.hpp"

namespace flipbook {
namespace {

bool bounces(Direction direction) {
  return direction == Direction::PingPong || direction == Direction::PingPongReverse;
}

/// The frame of a body of `count` frames that shows in the given slot of a cycle.
int bodyFrame(Direction direction, int count, int slot) {
  const int outward = slot < count ? slot : 2 * (count - 1) - slot;
  const bool reversed = direction == Direction::Reverse || direction == Direction::PingPongReverse;
  return reversed ? count - 1 - outward : outward;
}

}  // namespace

// A clip built in code has not been validated, so values out of range are clamped here.
void Clip::prepare() {
  schedule = {};
  if (frames.empty()) return;
  const int count = static_cast<int>(frames.size());
  const int lead = std::clamp(intro, 0, count - 1);
  const int body = count - lead;
  const bool returns = bounces(direction) && body > 1;
  schedule.cycleBegin = lead;
  schedule.cycleEnd = lead + (returns ? 2 * (body - 1) : body);

  const int slots = schedule.cycleEnd + (returns && repeat > 0 ? 1 : 0);
  schedule.slots.reserve(static_cast<std::size_t>(slots) + 1);
  Flicks end{};
  for (int slot = 0; slot < slots; ++slot) {
    const int index = slot < lead ? slot : lead + bodyFrame(direction, body, slot - lead);
    const Frame& frame = frames[static_cast<std::size_t>(index)];
    schedule.slots.push_back({end, index, !frame.events.empty()});
    schedule.hasEvents = schedule.hasEvents || !frame.events.empty();
    end += std::max(Flicks(1), std::min({frame.duration, limits::frameTime, limits::clipTime - end}));
  }
  schedule.slots.push_back({end, 0, false});

  schedule.intro = schedule[lead].start;
  schedule.cycle = schedule[schedule.cycleEnd].start - schedule.intro;
  schedule.cycles = static_cast<int>(std::clamp<std::int64_t>(repeat, 0, limits::clipTime / schedule.cycle + 1));
  schedule.length = end + std::max(schedule.cycles - 1, 0) * schedule.cycle;
}

int Schedule::slotAt(Flicks localTime) const {
  const auto after = std::upper_bound(slots.begin() + 1, slots.end() - 1, localTime,
                                      [](Flicks time, const Slot& slot) { return time < slot.start; });
  return static_cast<int>(after - slots.begin()) - 1;
}

ClipId Descriptor::findClip(std::string_view name) const { return findNamed<ClipId>(clips, name); }
const Clip* Descriptor::clip(ClipId id) const { return elementAt(clips, id); }
StateId Graph::findState(std::string_view name) const { return findNamed<StateId>(states, name); }
ParameterId Graph::findParameter(std::string_view name) const { return findNamed<ParameterId>(parameters, name); }

bool Test::holds(double actual) const {
  const std::array outcomes{actual == value, actual != value,  (actual < value),
                            actual <= value, (actual > value), actual >= value};
  return outcomes[static_cast<std::size_t>(op)];
}

}  // namespace flipbook
