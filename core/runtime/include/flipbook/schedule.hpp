// The order in which a clip shows its frames. Players use it; a game need not.
#pragma once

#include <flipbook/time.hpp>

#include <vector>

// Qt defines this as a macro.
#pragma push_macro("slots")
#undef slots

namespace flipbook {

/// A clip's frames in play order: the intro, one cycle of the loop, and the tail. The tail is the frame that a
/// ping-pong ends on, then the outro; an endless loop has none. The cycle is stored once, however often it repeats, so
/// there are two kinds of time. Clip time counts every cycle played, and local time is a position in this list.
struct Schedule {
  /// One showing of a frame. A ping-pong has two slots for most of its frames.
  struct Slot {
    Flicks start{};  ///< In local time.
    int frame = 0;
    bool hasEvents = false;  ///< The frame has events, spans or a move.
  };

  std::vector<Slot> slots;           ///< The last one never shows: its `start` marks the end.
  int cycleBegin = 0, cycleEnd = 0;  ///< The slots that repeat, not including `cycleEnd`.
  int cycles = 0;                    ///< How many cycles play; 0 for an endless loop.
  bool hasEvents = false;            ///< Some frame has events or spans.
  bool hasMoves = false;
  Flicks intro{}, cycle{};  ///< How long the intro and one cycle last.
  Flicks length{};          ///< The whole of a finite clip, or the intro and one cycle of an endless loop.

  bool loops() const { return cycles == 0; }
  int lastSlot() const { return static_cast<int>(slots.size()) - 2; }
  const Slot& operator[](int slot) const { return slots[static_cast<std::size_t>(slot)]; }

  /// Which cycle a clip time falls in, from 0. The intro counts as part of the first, and the tail as part of the last.
  std::int64_t cycleAt(Flicks time) const {
    if (cycles <= 1 || time < intro + cycle) return 0;
    const std::int64_t played = (time - intro) / cycle;
    return played < cycles ? played : cycles - 1;
  }
  /// Converts clip time to local time.
  Flicks local(Flicks time) const { return time - cycleAt(time) * cycle; }
  /// Takes whole cycles off an endless loop's time, until it lies in the first.
  Flicks wrapped(Flicks time) const { return loops() && time >= length ? intro + (time - intro) % cycle : time; }
  int slotAt(Flicks localTime) const;
};

}  // namespace flipbook

#pragma pop_macro("slots")
