// Changes a player's clip without losing its place in the cycle.
#include <flipbook/player.hpp>

#include <array>

namespace flipbook {
namespace {

/// The slots of a clip's intro (0), its cycle (1) or its tail (2).
struct Part {
  Part(const Clip& owner, std::size_t which) : clip(owner) {
    const std::array edges{0, clip.schedule.cycleBegin, clip.schedule.cycleEnd, clip.schedule.lastSlot() + 1};
    begin = edges[which];
    end = edges[which + 1];
  }

  Flicks start(int slot) const { return clip.schedule[slot].start; }
  double length() const { return static_cast<double>((start(end) - start(begin)).count()); }
  const auto& events(int slot) const { return clip.frames[static_cast<std::size_t>(clip.schedule[slot].frame)].events; }

  const Clip& clip;
  int begin = 0, end = 0;
};

/// Pairs the frames of two parts that have the same events, in order. Gives the slot of `to` for the last pair that
/// comes before `from`'s slot `next` (or -1), and for the first that does not (or the end).
std::pair<int, int> eventsAround(const Part& from, int next, const Part& to) {
  int fired = -1;
  for (int slot = from.begin, twin = to.begin; slot < from.end; ++slot) {
    if (from.events(slot).empty()) continue;
    constexpr int reach = 256;  // Keeps this linear when long clips have nothing in common.
    const int last = std::min(to.end, twin + reach);
    int match = twin;
    while (match < last && to.events(match) != from.events(slot)) ++match;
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
  if (phase == Phase::None || old.clip_ == ClipId::None || old.state_.fresh) return;
  const Schedule &was = old.current().schedule, &plan = current().schedule;
  const std::size_t which = (old.slot_ >= was.cycleBegin ? 1U : 0U) + (old.slot_ >= was.cycleEnd ? 1U : 0U);
  const Part from(old.current(), which), to(current(), which);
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
