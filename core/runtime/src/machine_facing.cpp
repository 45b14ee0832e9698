// Which way a machine faces, and so which of a state's clips it shows and whether that is mirrored.
#include <flipbook/machine.hpp>

#include <cmath>

namespace flipbook {
namespace {

/// The direction must pass the line between two sides by this many degrees before the side changes. Otherwise a stick
/// that is held on a diagonal would make the character flicker between two clips.
constexpr double hysteresis = 5;

}  // namespace

void AnyMachine::face(double x, double y) {
  if ((x == 0 && y == 0) || std::isnan(x) || std::isnan(y)) return;
  const Facing currentSide = facing();
  const double angle = std::atan2(y, x) * 180 / 3.141592653589793;
  const bool vertical = std::abs(std::abs(angle) - 90) < hysteresis;
  const std::optional<double> before = std::exchange(facingAngle_, vertical ? std::copysign(90.0, y) : angle);
  if (before == facingAngle_) return;
  if (!vertical) facesLeft_ = x < 0;
  const auto nearest = static_cast<Facing>((std::lround(*facingAngle_ / 45) + 8) % 8);
  facing_ = turnCost(currentSide, currentSide) <= turnCost(nearest, currentSide) ? currentSide : nearest;
  updateClip(Player::KeepPhase::InClip);
}

/// The side with the lowest cost is shown. The cost is the angle to it in degrees, less a bonus for the current side. A
/// tie goes to the half, left or right, that was last faced.
double AnyMachine::turnCost(Facing side, Facing currentSide) const {
  const double angle = 45.0 * static_cast<int>(side);
  const double turn = std::abs(std::remainder(angle - facingAngle_.value_or(0), 360));
  const bool vertical = side == Facing::Down || side == Facing::Up;
  // Before the first `face`, a character looks down if it can.
  if (!facingAngle_ && side == Facing::Down) return -360;
  if (!vertical && facesLeft_ != (side > Facing::Down && side < Facing::Up)) return turn + 0.001;
  return turn - (side == currentSide ? 2 * hysteresis : 0) - (vertical ? 0 : 0.001);
}

void AnyMachine::setFlip(bool x, bool y) {
  player_.setFlip(player_.flipX() != (flipX_ != x), y);
  flipX_ = x;
}

/// Gives the player the clip and the flip that the state and the facing call for.
void AnyMachine::updateClip(Player::KeepPhase keepPhase) {
  const State* state = find(state_);
  ClipId clip = state != nullptr ? state->clip : ClipId::None;
  const bool hasSides = state != nullptr && !state->clips.empty();
  if (hasSides) {
    const auto nearer = [&](State::Side a, State::Side b) {
      return turnCost(a.facing, shownSide_) < turnCost(b.facing, shownSide_);
    };
    const State::Side nearest = *std::min_element(state->clips.begin(), state->clips.end(), nearer);
    shownSide_ = nearest.facing;
    clip = nearest.clip;
  }
  player_.setFlip(flipX_ != (state != nullptr && state->mirror && !hasSides && facesLeft_), player_.flipY());
  if (keepPhase == Player::KeepPhase::InClip && clip == player_.clip()) return;
  player_.switchClip(clip, keepPhase);
  noteChange();
}

}  // namespace flipbook
