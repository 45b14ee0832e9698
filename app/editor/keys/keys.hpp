#pragma once

#include <cstdint>
#include <string>

namespace fb {

/// A key that prints is its upper-case ASCII character, as `key('A')` makes it.
enum class Key : std::uint8_t {
  None = 0,
  Space = ' ',
  Escape = 128,
  Enter,
  Tab,
  Backspace,
  Insert,
  Delete,
  Right,
  Left,
  Down,
  Up,
  PageUp,
  PageDown,
  Home,
  End,
  F1,
  F2,
  F3,
  F4,
  F5,
  F6,
  F7,
  F8,
  F9,
  F10,
  F11,
  F12,
};

constexpr Key key(char character) { return static_cast<Key>(character); }

struct Modifiers {
  bool ctrl = false;  ///< This is Cmd on macOS.
  bool shift = false;
  bool alt = false;
  bool operator==(const Modifiers&) const = default;
};

struct Shortcut {
  Key key = Key::None;
  Modifiers modifiers;
  bool operator==(const Shortcut&) const = default;
};

constexpr Shortcut plain(Key key) { return {key, {}}; }
constexpr Shortcut ctrl(Key key) { return {key, {.ctrl = true}}; }
constexpr Shortcut shift(Key key) { return {key, {.shift = true}}; }
constexpr Shortcut alt(Key key) { return {key, {.alt = true}}; }
constexpr Shortcut ctrlShift(Key key) { return {key, {.ctrl = true, .shift = true}}; }

enum class Keyboard { Pc, Mac };
Keyboard systemKeyboard();

/// Shortcuts are written for a PC. Returns another where a Mac lacks the key, or macOS takes the shortcut for itself.
Shortcut onKeyboard(Shortcut shortcut, Keyboard keyboard);
/// Returns the keys of a PC that do in a text field what `pressed` does on that keyboard.
Shortcut inTextField(Shortcut pressed, Keyboard keyboard);

/// Projects store this name, so it is the same on every system.
std::string keyName(Key key);
/// Returns what the user presses for it, such as `Ctrl+Shift+S` or `Cmd+Shift+S`. It is empty for no key.
std::string shortcutName(Shortcut shortcut, Keyboard keyboard = systemKeyboard());

}  // namespace fb
