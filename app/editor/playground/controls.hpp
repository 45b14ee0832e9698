// Turns keys and a gamepad into the input for one step of the playground.
#pragma once

#include <bitset>
#include <map>

#include "editor/keys/keys.hpp"
#include "editor/playground/scenes.hpp"

namespace fb {

struct Gamepad {
  PointF stick;  ///< The stick or the d-pad. Each axis runs from -1 to 1, with y down.
  /// The first button jumps. The others drive the parameters that have a key, in their order.
  std::bitset<8> buttons;
};

/// A press is kept until a step has seen it, however soon it is let go.
class Controls {
 public:
  /// Binds the keys of the machine's parameters. A bound key no longer moves the character.
  void bind(const Machine& machine, SceneKind kind);

  /// `place` is what a US keyboard has there, so that WASD keeps its shape on any layout.
  void press(Key key, Key place);
  /// Releases each pressed key for whose place `isHeld` returns false.
  template <class IsHeld>
  void keepHeld(IsHeld isHeld) {
    for (auto& [place, state] : keys_) state.held = state.held && isHeld(place);
  }
  void setGamepad(const Gamepad& pad);
  void click(PointF inScene) { click_ = inScene; }

  bool moves(Key key) const;
  bool isBound(Key key) const;
  /// True if a key or button that the scene or a parameter uses has been pressed since the last step.
  bool touched() const;
  /// True if that was one which moves the character.
  bool wasSteered() const;

  Steering steering() const;
  bool isDown(ParameterId parameter) const { return drives(parameter, true); }
  bool wasPressed(ParameterId parameter) const { return drives(parameter, false); }
  void endStep();

 private:
  struct KeyState {
    Key key = Key::None;
    bool held = false, justPressed = false;
  };
  struct Binding {
    ParameterId parameter;
    std::string key;
  };

  Key placeOf(Key key) const;
  bool drives(ParameterId parameter, bool orHeld) const;

  std::vector<Binding> bindings_;
  bool jumps_ = false;
  std::map<Key, KeyState> keys_;  ///< Indexed by the key's place.
  Gamepad pad_;
  std::bitset<8> pressedButtons_;
  bool stickJustMoved_ = false;
  std::optional<PointF> click_;
};

}  // namespace fb
