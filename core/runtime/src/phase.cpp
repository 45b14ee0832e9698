// Changes a player's clip without losing its place in the cycle.
#include <flipbook/player.hpp>

#include <array>

namespace flipbook {
namespace {

/// The slots of a clip's intro (0), its cycle (1) or its tail (2).
struct Part {
  Part(const Clip& owner, const Schedule& plan, std::size_t which) : clip(owner), schedule(plan) {
    const std::array edges{0, plan.cycleBegin, plan.cycleEnd, plan.lastSlot() + 1};
    begin = edges[which];
    end = edges[which + 1];
  }

  Flicks start(int slot) const { return schedule[slot].start; }
  double length() const { return static_cast<double>((start(end) - start(begin)).count()); }
  const Frame& frame(int slot) const { return clip.frames[static_cast<std::size_t>(schedule[slot].frame)]; }
  bool changesSpans(int slot) const {
    return slot == begin ? !frame(slot).spans.empty() : frame(slot).spans != frame(slot - 1).spans;
  }
  bool reports(int slot) const { return !frame(slot).events.empty() || changesSpans(slot); }

  const Clip& clip;
  const Schedule& schedule;
  int begin = 0, end = 0;
};

bool reportAlike(const Part& from, int slot, const Part& to, int twin) {
  if (!from.frame(slot).events.empty() && from.frame(slot).events == to.frame(twin).events) return true;
  return from.changesSpans(slot) && to.changesSpans(twin) && from.frame(slot).spans == to.frame(twin).spans;
}

/// Pairs the frames of two parts that report the same, in order. Gives the slot of `to` for the last pair that
/// comes before `from`'s slot `next` (or -1), and for the first that does not (or the end).
std::pair<int, int> eventsAround(const Part& from, int next, const Part& to) {
  int fired = -1;
  for (int slot = from.begin, twin = to.begin; slot < from.end; ++slot) {
    if (!from.reports(slot)) continue;
    constexpr int reach = 256;  // Keeps this linear when long clips have nothing in common.
    const int last = std::min(to.end, twin + reach);
    int match = twin;
    while (match < last && !reportAlike(from, slot, to, match)) ++match;
    if (match == last) continue;
    if (slot >= next) return {fired, match};
    fired = match;
    twin = match + 1;
  }
  return {fired, to.end};
}

}  // namespace

void Player::switchTo(ClipId clip, Phase phase) {
  const Player old = *this;
  if (!playable(clip)) return stop();
  start(clip);
  if (phase == Phase::Whole) {
    state_.released = old.state_.released;
    state_.interrupted = old.state_.interrupted;
  }
  if (phase == Phase::None || old.clip_ == ClipId::None || old.state_.fresh) return;
  const Schedule &was = old.plan(), &plan = this->plan();
  const std::size_t which = (old.slot_ >= was.cycleBegin ? 1U : 0U) + (old.slot_ >= was.cycleEnd ? 1U : 0U);
  const Part from(old.current(), was, which), to(current(), plan, which);
  if (phase == Phase::Cycle && (old.finished() || which == 2 || to.begin == to.end)) return;
  if (old.finished()) return seek(plan.length);
  if (to.begin == to.end) return seek(which == 0 ? Flicks(0) : plan.length - Flicks(1));

  // The same share of the part, but between the same two events, so that none is repeated or lost.
  const bool pending = old.state_.entering;
  const auto [fired, coming] = eventsAround(from, old.slot_ + (pending ? 0 : 1), to);
  const auto into = static_cast<double>((was.local(old.time()) - from.start(from.begin)).count());
  Flicks time = to.start(to.begin) + roundToFlicks(into * (to.length() / from.length()));
  time = std::max(std::min(time, to.start(coming) - Flicks(coming == to.end ? 1 : 0)),
                  to.start(std::max(fired, to.begin)));
  const std::int64_t lastCycle = std::max(plan.cycles - 1, 0);
  const std::int64_t cycle = which == 2 ? lastCycle : std::min(was.cycleAt(old.time()), lastCycle);
  seek(time + (phase == Phase::Whole ? cycle * plan.cycle : Flicks(0)));
  state_.entering = slot_ == coming || (pending && slot_ != fired && time == to.start(slot_));
}

}  // namespace flipbook
