#include "editor/geometry/clip_travel.hpp"

namespace fb {
namespace {

constexpr int cyclesOnTrack = 2;

/// A clip's play order, with the place that each of its slots is first reached at.
class SlotPlaces {
 public:
  SlotPlaces(const flipbook::Clip& clip, bool released)
      : schedule(released && clip.schedule.loops() ? clip.ending : clip.schedule) {
    for (int slot = 0; slot <= schedule.lastSlot(); ++slot) {
      const flipbook::Frame& frame = clip.frames[schedule[slot].frame];
      const flipbook::Move from = places_.back();
      places_.push_back({from.x + (clip.flipX != frame.flipX ? -frame.move.x : frame.move.x),
                         from.y + (clip.flipY != frame.flipY ? -frame.move.y : frame.move.y)});
    }
  }

  flipbook::Move cycle() const {
    return {places_[schedule.cycleEnd].x - places_[schedule.cycleBegin].x,
            places_[schedule.cycleEnd].y - places_[schedule.cycleBegin].y};
  }
  flipbook::Move at(int slot, double cyclesBefore) const {
    return {places_[slot + 1].x + (cycle().x * cyclesBefore), places_[slot + 1].y + (cycle().y * cyclesBefore)};
  }
  flipbook::Move at(Flicks time) const {
    return at(schedule.slotAt(schedule.local(time)), static_cast<double>(schedule.cycleAt(time)));
  }

  const flipbook::Schedule& schedule;

 private:
  std::vector<flipbook::Move> places_{flipbook::Move{}};
};

PointF placeOnTrack(flipbook::Move move) { return {static_cast<float>(move.x), static_cast<float>(move.y)}; }

}  // namespace

flipbook::Move travelAtPlayhead(const flipbook::Descriptor& descriptor, const flipbook::Player& player) {
  const flipbook::Clip* clip = descriptor.clip(player.clip());
  return clip ? SlotPlaces(*clip, player.released()).at(player.time()) : flipbook::Move{};
}

Track trackOf(const flipbook::Descriptor& descriptor, const flipbook::Player& player, flipbook::Move travelled) {
  const flipbook::Clip& clip = *descriptor.clip(player.clip());
  const SlotPlaces whole(clip, true);  // With the outro, so that the track stays as it is when a loop is released.
  const int cycles = clip.schedule.loops() ? cyclesOnTrack : clip.schedule.cycles;
  PointF least, most;
  for (int slot = 0; slot <= whole.schedule.lastSlot(); ++slot) {
    for (const int cyclesBefore : {0, slot < whole.schedule.cycleBegin ? 0 : cycles - 1}) {
      const PointF place = placeOnTrack(whole.at(slot, cyclesBefore));
      least = {std::min(least.x, place.x), std::min(least.y, place.y)};
      most = {std::max(most.x, place.x), std::max(most.y, place.y)};
    }
  }
  const flipbook::Move cycle = whole.cycle();
  if (const double squared = (cycle.x * cycle.x) + (cycle.y * cycle.y); clip.schedule.loops() && squared > 1e-6) {
    const flipbook::Move first = travelAtPlayhead(descriptor, player);
    const double played =
        std::round((((travelled.x - first.x) * cycle.x) + ((travelled.y - first.y) * cycle.y)) / squared);
    const double behind = played - std::fmod(played, cyclesOnTrack);
    travelled = {travelled.x - (cycle.x * behind), travelled.y - (cycle.y * behind)};
  }
  return {{least.x, least.y, most.x - least.x, most.y - least.y}, placeOnTrack(travelled)};
}

}  // namespace fb
