#include "editor/keys/keys.hpp"

#include <fmt/core.h>

#include <array>
#include <string_view>
#include <utility>

#include "platform/system.hpp"

namespace fb {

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

std::string shortcutName(Shortcut shortcut) {
  if (shortcut.key == Key::None) return "";
  const Modifiers held = shortcut.modifiers;
  const char* control = usesCommandKey() ? "Cmd+" : "Ctrl+";
  return fmt::format("{}{}{}{}", held.ctrl ? control : "", held.alt ? "Alt+" : "", held.shift ? "Shift+" : "",
                     keyName(shortcut.key));
}

}  // namespace fb
