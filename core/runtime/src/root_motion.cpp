// How far a player's frames and cycles move the object.
#include "root_motion.hpp"

#include <flipbook/player.hpp>

namespace flipbook {

Move Player::moveOfFrame(int frame) const {
  return mirroredMove(currentClip(), currentClip().frames[static_cast<std::size_t>(frame)], flipX(), flipY());
}

Move Player::moveOfCycles(std::int64_t count) const {
  const Schedule& schedule = activeSchedule();
  if (count == 0 || !schedule.hasMoves) return {};
  MoveSum cycle;
  for (int slot = schedule.cycleBegin; slot < schedule.cycleEnd; ++slot) cycle.add(moveOfFrame(schedule[slot].frame));
  return MoveSum().add(cycle.total(), count).total();
}

/// Fires nothing for a move of 0.
void Player::fireMove(Move move, Handler onEvent) const {
  if (move.x == 0 && move.y == 0) return;
  Event event = clipEvent(Event::Kind::Move);
  event.move = move;
  onEvent(event);
}

}  // namespace flipbook
