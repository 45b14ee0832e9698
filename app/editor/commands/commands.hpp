#pragma once

#include <span>

#include <array>
#include "editor/editor.hpp"
#include "editor/keys/keys.hpp"

namespace fb {

/// One thing that the user can do. Menus, keys and buttons all come from the one table of these.
struct Command {
  std::string_view id;
  std::string_view menu;  ///< Empty if the command is in no menu.
  std::string_view title;
  Shortcut shortcut;
  bool (*enabled)(const Editor&) = nullptr;  ///< Null if the command is always enabled.
  void (*run)(Editor&) = nullptr;
  bool (*checked)(const Editor&) = nullptr;
  Shortcut otherShortcut;
  bool repeats = false;      ///< It runs again while its key is held.
  bool startsGroup = false;  ///< A line comes before it in its menu.

  bool isEnabled(const Editor& editor) const { return !enabled || enabled(editor); }
};

inline constexpr std::array menuNames{"File", "Edit", "Sheet", "Clip", "Frame", "Layers", "States", "View", "Help"};

std::span<const Command> commands();
/// The id must be in the table.
const Command& command(std::string_view id);
/// Returns the first enabled command with that shortcut, so one key can serve whatever is selected.
const Command* commandFor(const Editor& editor, Shortcut shortcut, Keyboard keyboard = systemKeyboard());

}  // namespace fb
