// Works out the order in which a clip shows its frames.
#include <flipbook/descriptor.hpp>

namespace flipbook {
namespace {

bool isPingPong(Direction direction) {
  return direction == Direction::PingPong || direction == Direction::PingPongReverse;
}

/// Which of a loop's `count` frames shows in the given slot of a cycle.
int loopFrame(Direction direction, int count, int slot) {
  const int outward = slot < count ? slot : 2 * (count - 1) - slot;
  const bool reversed = direction == Direction::Reverse || direction == Direction::PingPongReverse;
  return reversed ? count - 1 - outward : outward;
}

// A clip built in code has not been validated, so values out of range are clamped here.
Schedule scheduleOf(const Clip& clip, int repeat) {
  Schedule schedule;
  const int count = static_cast<int>(clip.frames.size());
  const int intro = std::clamp(clip.intro, 0, count - 1);
  const int loopLength = count - intro - std::clamp(clip.outro, 0, count - intro - 1);
  const bool goesBack = isPingPong(clip.direction) && loopLength > 1;
  Flicks end{};
  const auto addSlot = [&](int index) {
    const Frame& frame = clip.frames[static_cast<std::size_t>(index)];
    const bool hasEvents = !frame.events.empty() || !frame.spans.empty();
    schedule.slots.push_back({end, index, hasEvents || frame.moves()});
    schedule.hasEvents = schedule.hasEvents || hasEvents;
    schedule.hasMoves = schedule.hasMoves || frame.moves();
    end += std::max(Flicks(1), std::min({frame.duration, limits::frameTime, limits::clipTime - end}));
  };

  schedule.cycleBegin = intro;
  schedule.cycleEnd = intro + (goesBack ? 2 * (loopLength - 1) : loopLength);
  for (int slot = 0; slot < schedule.cycleEnd + (goesBack && repeat > 0 ? 1 : 0); ++slot) {
    addSlot(slot < intro ? slot : intro + loopFrame(clip.direction, loopLength, slot - intro));
  }
  for (int index = intro + loopLength; repeat > 0 && index < count; ++index) addSlot(index);
  schedule.slots.push_back({end, 0, false});

  schedule.intro = schedule[intro].start;
  schedule.cycle = schedule[schedule.cycleEnd].start - schedule.intro;
  schedule.cycles = static_cast<int>(std::min<std::int64_t>(repeat, limits::clipTime / schedule.cycle + 1));
  schedule.length = end + std::max(schedule.cycles - 1, 0) * schedule.cycle;
  return schedule;
}

}  // namespace

void Clip::prepare() {
  schedule = ending = {};
  if (frames.empty()) return;
  schedule = scheduleOf(*this, std::clamp(repeat, 0, limits::repeat));
  if (schedule.loops()) ending = scheduleOf(*this, 1);
}

int Schedule::slotAt(Flicks localTime) const {
  const auto after = std::upper_bound(slots.begin() + 1, slots.end() - 1, localTime,
                                      [](Flicks time, const Slot& slot) { return time < slot.start; });
  return static_cast<int>(after - slots.begin()) - 1;
}

}  // namespace flipbook
