#pragma once

#include <bitset>
#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "base/geometry.hpp"
#include "editor/keys/keys.hpp"
#include "editor/playground/controls.hpp"
#include "platform/files.hpp"

namespace fb {

/// In the window's pixels.
struct MouseMove {
  PointF to;
};
struct MouseButton {
  int button = 0;  ///< 0 is left, 1 right and 2 middle.
  bool down = false;
  Modifiers modifiers;
  double seconds = 0;  ///< When it happened, so that a double click is recognised however late it is handled.
};
struct MouseWheel {
  PointF by;
};
struct KeyChange {
  Key key = Key::None;    ///< The key in the user's layout. `None` for a modifier alone.
  Key place = Key::None;  ///< The key that a US keyboard has there, for WASD.
  bool down = false;
  bool repeat = false;
  Modifiers modifiers;  ///< The modifiers after the change.
};
struct TypedCharacter {
  char32_t character = 0;
};
struct DroppedFiles {
  std::vector<Path> files;
};
struct FocusLost {};
struct CloseRequest {};

using InputEvent =
    std::variant<MouseMove, MouseButton, MouseWheel, KeyChange, TypedCharacter, DroppedFiles, FocusLost, CloseRequest>;

/// What one frame received, beyond what ImGui itself was told.
struct FrameInput {
  std::vector<KeyChange> keys;
  std::vector<Path> dropped;
  bool closeRequested = false;
};

/// ImGui looks at its input once a frame, so a quick click would pass unseen. This hands it over a change at a time.
/// ImGui sees a key as down only in the frame of each press or repeat, so it adds no repeats of its own: ask `isHeld`.
class InputQueue {
 public:
  void push(InputEvent event) { events_.push_back(std::move(event)); }
  /// True while events are queued, or the interface is still settling after one.
  bool busy() const { return !events_.empty() || settling_ > 0; }
  /// Call once before each `ImGui::NewFrame`.
  FrameInput feedImGui(bool inDialog);
  bool isHeld(Key place) const { return held_[static_cast<std::size_t>(place)]; }

  Gamepad gamepad;  ///< The gamepad is polled, not queued.
  Keyboard keyboard = systemKeyboard();

 private:
  template <class Event>
  const Event* peek() const;
  bool mustWait() const;
  void takeCharacters();
  void feed(const MouseMove& move, FrameInput& frame);
  void feed(const MouseButton& change, FrameInput& frame);
  void feed(const MouseWheel& wheel, FrameInput& frame);
  void feed(const KeyChange& change, FrameInput& frame);
  void feed(const TypedCharacter& typed, FrameInput& frame);
  void feed(const DroppedFiles& drop, FrameInput& frame);
  void feed(const FocusLost& loss, FrameInput& frame);
  void feed(const CloseRequest& request, FrameInput& frame);

  std::deque<InputEvent> events_;
  bool inDialog_ = false;
  std::bitset<256> held_;
  int settling_ = 0;      ///< Frames before the next press.
  int dragSettling_ = 0;  ///< Frames before a drag may end.
  std::optional<MouseButton> lastPress_;
};

}  // namespace fb
