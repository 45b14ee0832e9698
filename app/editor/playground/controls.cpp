#include "editor/playground/controls.hpp"

namespace fb {
namespace {

PointF moveVectorOf(Key place) {
  if (place == Key::Left || place == key('A')) return {-1, 0};
  if (place == Key::Right || place == key('D')) return {1, 0};
  if (place == Key::Up || place == key('W')) return {0, -1};
  if (place == Key::Down || place == key('S')) return {0, 1};
  return {};
}

}  // namespace

void Controls::bind(const Machine& machine, SceneKind kind) {
  jumps_ = kind == SceneKind::Platformer;
  bindings_.clear();
  for (const Parameter& parameter : machine.parameters) {
    if (parameter.key.empty() || parameter.type == ParameterType::Number) continue;
    bindings_.push_back({parameter.id, parameter.key});
  }
}

void Controls::press(Key key, Key place) { keys_[place] = {.key = key, .held = true, .justPressed = true}; }

void Controls::setGamepad(const Gamepad& pad) {
  pressedButtons_ |= pad.buttons & ~pad_.buttons;
  stickJustMoved_ = stickJustMoved_ || (pad_.stick == PointF{} && pad.stick != PointF{});
  pad_ = pad;
}

Key Controls::placeOf(Key key) const {
  const auto found = std::ranges::find(keys_, key, [](const auto& entry) { return entry.second.key; });
  return found == keys_.end() ? key : found->first;
}

bool Controls::moves(Key key) const {
  return !isBound(key) && (moveVectorOf(placeOf(key)) != PointF{} || (jumps_ && key == Key::Space));
}

bool Controls::isBound(Key key) const {
  return std::ranges::find(bindings_, keyName(key), &Binding::key) != bindings_.end();
}

bool Controls::touched() const {
  return wasSteered() || pressedButtons_.any() || std::ranges::any_of(keys_, [&](const auto& entry) {
           return entry.second.justPressed && isBound(entry.second.key);
         });
}

bool Controls::wasSteered() const {
  return stickJustMoved_ || (jumps_ && pressedButtons_[0]) || std::ranges::any_of(keys_, [&](const auto& entry) {
           return entry.second.justPressed && moves(entry.second.key);
         });
}

Steering Controls::steering() const {
  Steering steering{.move = pad_.stick, .jump = pressedButtons_[0], .click = click_};
  for (const auto& [place, state] : keys_) {
    if (!(state.held || state.justPressed) || isBound(state.key)) continue;
    steering.move = steering.move + moveVectorOf(place);
    if (state.justPressed && (place == Key::Space || moveVectorOf(place).y < 0)) steering.jump = true;
  }
  steering.move = {std::clamp(steering.move.x, -1.0F, 1.0F), std::clamp(steering.move.y, -1.0F, 1.0F)};
  return steering;
}

bool Controls::drives(ParameterId parameter, bool orHeld) const {
  const auto binding = std::ranges::find(bindings_, parameter, &Binding::parameter);
  if (binding == bindings_.end()) return false;
  const auto button = static_cast<std::size_t>(binding - bindings_.begin()) + 1;
  if (button < pressedButtons_.size() && (pressedButtons_[button] || (orHeld && pad_.buttons[button]))) return true;
  return std::ranges::any_of(keys_, [&](const auto& entry) {
    const KeyState& state = entry.second;
    return (state.justPressed || (orHeld && state.held)) && keyName(state.key) == binding->key;
  });
}

void Controls::endStep() {
  for (auto& [place, state] : keys_) state.justPressed = false;
  pressedButtons_.reset();
  stickJustMoved_ = false;
  click_.reset();
}

}  // namespace fb
