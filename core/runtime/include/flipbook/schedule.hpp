// The order in which a clip shows its frames. Players use it; a game need not.
#pragma once

#include <flipbook/time.hpp>

#include <vector>

namespace flipbook {

/// The intro, one cycle and the tail (a ping-pong's last frame and the outro; a loop has none), laid end to end.
/// A time on that line is "local"; a clip's own time also counts the cycles that it has played.
struct Schedule {
  struct Slot {
    Flicks start{};
    int frame = 0;
    bool hasEvents = false;  ///< Or spans.
  };

  std::vector<Slot> slots;           ///< One more than show: the last only marks the end.
  int cycleBegin = 0, cycleEnd = 0;  ///< The slots that repeat.
  int cycles = 0;                    ///< 0 for a loop.
  bool hasEvents = false;
  Flicks intro{}, cycle{};
  Flicks length{};  ///< Of a finite clip, all of it; of a loop, its intro and one cycle.

  bool loops() const { return cycles == 0; }
  int lastSlot() const { return static_cast<int>(slots.size()) - 2; }
  const Slot& operator[](int slot) const { return slots[static_cast<std::size_t>(slot)]; }

  /// Which cycle a clip's time falls in; the intro counts to the first, and the tail to the last.
  std::int64_t cycleAt(Flicks time) const {
    if (cycles <= 1 || time < intro + cycle) return 0;
    const std::int64_t played = (time - intro) / cycle;
    return played < cycles ? played : cycles - 1;
  }
  Flicks local(Flicks time) const { return time - cycleAt(time) * cycle; }
  /// A loop's time, taken back into its first cycle.
  Flicks wrapped(Flicks time) const { return loops() && time >= length ? intro + (time - intro) % cycle : time; }
  int slotAt(Flicks localTime) const;
};

}  // namespace flipbook
