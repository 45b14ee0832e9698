#include "editor/keys/keys.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>
#include <utility>

#include "platform/system.hpp"

namespace fb {

Keyboard systemKeyboard() { return usesCommandKey() ? Keyboard::Mac : Keyboard::Pc; }

Shortcut onKeyboard(Shortcut shortcut, Keyboard keyboard) {
  if (keyboard == Keyboard::Pc) return shortcut;
  if (shortcut == plain(Key::Delete)) return plain(Key::Backspace);
  if (shortcut == plain(Key::Insert)) return ctrl(key('I'));
  if (shortcut == ctrl(key('H'))) return ctrlShift(key('H'));  // Cmd+H hides the window.
  return shortcut;
}

Shortcut inTextField(Shortcut pressed, Keyboard keyboard) {
  if (keyboard == Keyboard::Pc) return pressed;
  const Modifiers held = pressed.modifiers;
  const bool isSideways = pressed.key == Key::Left || pressed.key == Key::Right;
  if (held.ctrl && isSideways) return {pressed.key == Key::Left ? Key::Home : Key::End, {.shift = held.shift}};
  if (held.alt && (isSideways || pressed.key == Key::Backspace))
    return {pressed.key, {.ctrl = true, .shift = held.shift}};
  return pressed == ctrlShift(key('Z')) ? ctrl(key('Y')) : pressed;
}

std::string keyName(Key key) {
  constexpr auto named =
      std::to_array<std::string_view>({"Esc", "Enter", "Tab", "Backspace", "Insert", "Delete", "Right", "Left", "Down",
                                       "Up", "Page Up", "Page Down", "Home", "End"});
  static_assert(named.size() == std::to_underlying(Key::F1) - std::to_underlying(Key::Escape));

  const int code = std::to_underlying(key);
  if (key == Key::None) return "";
  if (key == Key::Space) return "Space";
  if (key >= Key::F1) return fmt::format("F{}", code - std::to_underlying(Key::F1) + 1);
  if (key >= Key::Escape) return std::string(named[code - std::to_underlying(Key::Escape)]);
  return {static_cast<char>(code)};
}

std::string shortcutName(Shortcut shortcut, Keyboard keyboard) {
  const auto [pressed, held] = onKeyboard(shortcut, keyboard);
  if (pressed == Key::None) return "";
  const bool isMac = keyboard == Keyboard::Mac;
  std::string name;
  if (held.ctrl) name += isMac ? "Cmd+" : "Ctrl+";
  if (held.alt) name += isMac ? "Option+" : "Alt+";
  if (held.shift) name += "Shift+";
  if (isMac && pressed == Key::Backspace) return name + "Delete";
  if (isMac && pressed == Key::Enter) return name + "Return";
  return name + keyName(pressed);
}

}  // namespace fb
