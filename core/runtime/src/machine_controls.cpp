// A machine's parameters, its facing and the clip that it shows. Transitions are in machine_step.cpp.
#include <flipbook/machine.hpp>

#include <cmath>

#include "lookup.hpp"

namespace flipbook {
namespace {

static_assert(std::is_trivially_copyable_v<Machine>);

/// Degrees by which a vector must pass the line between two sides before the other one is taken.
constexpr double hysteresis = 5;

bool isTrigger(const Parameter* parameter) {
  return parameter != nullptr && parameter->type == Parameter::Type::Trigger;
}

/// A value does not carry over to a parameter of another type.
std::uint32_t hashOf(const Parameter& parameter) {
  return hashName(parameter.name) + static_cast<std::uint32_t>(parameter.type);
}

}  // namespace

const Graph& Machine::graph() const {
  static const Graph none;
  return player_.descriptor_ != nullptr ? player_.descriptor_->machine : none;
}

const State* Machine::find(StateId state) const { return elementAt(graph().states, state, limits::states); }

const Parameter* Machine::find(ParameterId parameter) const {
  return elementAt(graph().parameters, parameter, limits::parameters);
}

std::string_view Machine::stateName() const {
  return state_ != StateId::None ? find(state_)->name : std::string_view();
}

bool Machine::set(ParameterId parameter, double value) {
  const Parameter* found = find(parameter);
  if (found == nullptr) return false;
  if (found->type != Parameter::Type::Number) value = value != 0 ? 1 : 0;
  changed_ = changed_ || value != this->value(parameter);
  const auto index = static_cast<std::size_t>(parameter);
  values_[index] = isTrigger(found) ? value * (static_cast<double>(found->keep.count()) + 1) : value;
  given_ |= 1U << index;
  return true;
}

bool Machine::fire(ParameterId trigger) { return isTrigger(find(trigger)) && set(trigger, 1); }

double Machine::value(ParameterId parameter) const {
  const Parameter* found = find(parameter);
  if (found == nullptr) return 0;
  const double held = values_[static_cast<std::size_t>(parameter)];
  return isTrigger(found) ? static_cast<double>(held > 0) : held;
}

void Machine::face(double x, double y) {
  if ((x == 0 && y == 0) || std::isnan(x) || std::isnan(y)) return;
  const Facing held = facing();
  const double angle = std::atan2(y, x) * 180 / 3.141592653589793;
  const bool upright = std::abs(std::abs(angle) - 90) < hysteresis;
  angle_ = upright ? std::copysign(90.0, y) : angle;
  if (!upright) left_ = x < 0;
  const auto nearest = static_cast<Facing>((std::lround(*angle_ / 45) + 8) % 8);
  facing_ = turnTo(held, held) <= turnTo(nearest, held) ? held : nearest;
  show(Player::Phase::Whole);
}

/// How far it is to turn to a side, in degrees, with a head start for the side that is held. A tie goes to the half,
/// left or right, that was last faced.
double Machine::turnTo(Facing side, Facing held) const {
  const double angle = 45.0 * static_cast<int>(side);
  const double turn = std::abs(std::remainder(angle - angle_.value_or(0), 360));
  const bool upright = side == Facing::Down || side == Facing::Up;
  if (!angle_ && side == Facing::Down) return -360;
  if (!upright && left_ != (side > Facing::Down && side < Facing::Up)) return turn + 0.001;
  return turn - (side == held ? 2 * hysteresis : 0) - (upright ? 0 : 0.001);
}

void Machine::setFlip(bool x, bool y) {
  player_.setFlip(player_.flipX() != (flipX_ != x), y);
  flipX_ = x;
}

/// Puts the player on the clip that the state and the facing call for.
void Machine::show(Player::Phase phase) {
  const State* state = find(state_);
  ClipId clip = state != nullptr ? state->clip : ClipId::None;
  const bool hasSides = state != nullptr && !state->clips.empty();
  if (hasSides) {
    const auto nearer = [&](State::Side a, State::Side b) { return turnTo(a.facing, side_) < turnTo(b.facing, side_); };
    const State::Side nearest = *std::min_element(state->clips.begin(), state->clips.end(), nearer);
    side_ = nearest.facing;
    clip = nearest.clip;
  }
  player_.setFlip(flipX_ != (state != nullptr && state->mirror && !hasSides && left_), player_.flipY());
  if (phase == Player::Phase::Whole && clip == player_.clip()) return;
  player_.switchTo(clip, phase);
  changed_ = true;
}

bool Machine::enter(StateId state) {
  if (find(state) == nullptr) return false;
  begin(state, Player::Phase::None);
  return true;
}

void Machine::begin(StateId state, Player::Phase phase) {
  state_ = find(state) != nullptr ? state : StateId::None;
  stateHash_ = hashName(stateName());
  time_ = {};
  owed_ = 0;
  wayOut_ = -1;
  entering_ = true;
  show(phase);
}

void Machine::findWayOutAgain() {
  const auto& all = graph().transitions;
  const auto same = [&](const Transition& each) {
    const State* target = find(each.to);
    return each.release && each.leaves(state_) && target != nullptr && hashName(target->name) == wayOutHash_;
  };
  const Transition* old = elementAt(all, wayOut_);
  if (wayOut_ < 0 || (old != nullptr && same(*old))) return;
  const auto found = std::find_if(all.begin(), all.end(), same);
  wayOut_ = found != all.end() ? static_cast<int>(found - all.begin()) : -1;
}

bool Machine::rebind(const Descriptor& descriptor) {
  const Machine old = *this;
  player_.rebind(descriptor);
  given_ = 0;
  for (std::size_t index = 0; const Parameter* parameter = find(static_cast<ParameterId>(index)); ++index) {
    parameterHashes_[index] = hashOf(*parameter);
    values_[index] = isTrigger(parameter) ? 0 : parameter->value;
    for (std::size_t was = 0; was < values_.size(); ++was) {
      if ((old.given_ >> was & 1U) == 0 || old.parameterHashes_[was] != parameterHashes_[index]) continue;
      values_[index] = old.values_[was];
      given_ |= 1U << index;
    }
  }
  state_ = findAgain(graph().states, state_, stateHash_);
  const bool found = find(state_) != nullptr;
  const Transition* last = elementAt(graph().transitions, lastTransition_);
  if (!found || last == nullptr || last->to != state_) lastTransition_ = -1;
  reported_ = found && old.reported_ == old.state_ ? state_ : StateId::None;
  if (found) {
    findWayOutAgain();
    show(Player::Phase::Whole);
  } else {
    begin(find(graph().start) != nullptr ? graph().start : StateId{0}, Player::Phase::None);
  }
  return found;
}

}  // namespace flipbook
