// Changes a player's clip while keeping its phase: how far through the cycle it is. Turning and `keepPhase` use this.
#include <flipbook/player.hpp>

#include <array>

namespace flipbook {
namespace {

/// The parts of a schedule are numbered in play order, so the cycle is 1.
constexpr std::size_t introPart = 0, tailPart = 2;

/// The slots of a clip's intro, its cycle or its tail.
struct ClipSection {
  ClipSection(const Clip& owner, const Schedule& order, std::size_t part) : clip(owner), schedule(order) {
    const std::array edges{0, order.cycleBegin, order.cycleEnd, order.lastSlot() + 1};
    begin = edges[part];
    end = edges[part + 1];
  }

  Flicks start(int slot) const { return schedule[slot].start; }
  double length() const { return static_cast<double>((start(end) - start(begin)).count()); }
  const Frame& frame(int slot) const { return clip.frames[static_cast<std::size_t>(schedule[slot].frame)]; }
  bool changesSpans(int slot) const {
    return slot == begin ? !frame(slot).spans.empty() : frame(slot).spans != frame(slot - 1).spans;
  }
  bool firesEvents(int slot) const { return !frame(slot).events.empty() || changesSpans(slot); }

  const Clip& clip;
  const Schedule& schedule;
  int begin = 0, end = 0;
};

bool fireSameEvents(const ClipSection& from, int slot, const ClipSection& to, int toSlot) {
  if (!from.frame(slot).events.empty() && from.frame(slot).events == to.frame(toSlot).events) return true;
  return from.changesSpans(slot) && to.changesSpans(toSlot) && from.frame(slot).spans == to.frame(toSlot).spans;
}

/// Matches up, in order, the frames of two parts that fire the same events, such as the footsteps of a walk and a run.
/// Returns two slots of `to`: the last match that `from` has already fired (or -1), and the first that it has not (or
/// the end). `next` is the first slot of `from` whose events have not fired.
std::pair<int, int> matchingEventsAround(const ClipSection& from, int next, const ClipSection& to) {
  int lastFired = -1;
  for (int slot = from.begin, toSlot = to.begin; slot < from.end; ++slot) {
    if (!from.firesEvents(slot)) continue;
    // The limit keeps the search linear when long clips have no events in common.
    constexpr int searchLimit = 256;
    const int last = std::min(to.end, toSlot + searchLimit);
    int match = toSlot;
    while (match < last && !fireSameEvents(from, slot, to, match)) ++match;
    if (match == last) continue;
    if (slot >= next) return {lastFired, match};
    lastFired = match;
    toSlot = match + 1;
  }
  return {lastFired, to.end};
}

}  // namespace

void Player::switchClip(ClipId clip, KeepPhase keepPhase) {
  const Player old = *this;
  if (!canPlay(clip)) return stop();
  startClip(clip);
  if (keepPhase == KeepPhase::InClip) {
    flags_.released = old.flags_.released;
    flags_.spansInterrupted = old.flags_.spansInterrupted;
  }
  if (keepPhase == KeepPhase::No || old.clip_ == ClipId::None || old.flags_.justStarted) return;
  const Schedule &oldSchedule = old.activeSchedule(), &newSchedule = activeSchedule();
  const std::size_t part =
      (old.slot_ >= oldSchedule.cycleBegin ? 1U : 0U) + (old.slot_ >= oldSchedule.cycleEnd ? 1U : 0U);
  const ClipSection from(old.currentClip(), oldSchedule, part), to(currentClip(), newSchedule, part);
  if (keepPhase == KeepPhase::InCycle && (old.finished() || part == tailPart || to.begin == to.end)) return;
  if (old.finished()) return seek(newSchedule.length);
  if (to.begin == to.end) return seek(part == introPart ? Flicks(0) : newSchedule.length - Flicks(1));

  // Go to the same fraction of the part, but stay between the same two events, so that none is repeated or lost.
  const bool eventsPending = old.flags_.frameEventsPending;
  const auto [lastFired, nextToFire] = matchingEventsAround(from, old.slot_ + (eventsPending ? 0 : 1), to);
  const auto timeInPart = static_cast<double>((oldSchedule.local(old.time()) - from.start(from.begin)).count());
  Flicks time = to.start(to.begin) + roundToFlicks(timeInPart * (to.length() / from.length()));
  time = std::max(std::min(time, to.start(nextToFire) - Flicks(nextToFire == to.end ? 1 : 0)),
                  to.start(std::max(lastFired, to.begin)));
  const std::int64_t lastCycle = std::max(newSchedule.cycles - 1, 0);
  const std::int64_t cycle = part == tailPart ? lastCycle : std::min(oldSchedule.cycleAt(old.time()), lastCycle);
  seek(time + (keepPhase == KeepPhase::InClip ? cycle * newSchedule.cycle : Flicks(0)));
  flags_.frameEventsPending = slot_ == nextToFire || (eventsPending && slot_ != lastFired && time == to.start(slot_));
}

}  // namespace flipbook
