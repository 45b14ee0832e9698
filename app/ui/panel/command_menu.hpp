#pragma once

#include <initializer_list>

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws a menu of commands, such as that of the right button. `opens` opens it at the pointer.
inline void commandMenu(Ui& ui, const char* name, bool opens, std::initializer_list<const char*> commandIds) {
  if (opens) ImGui::OpenPopup(name);
  if (!ImGui::BeginPopup(name)) return;
  for (const char* id : commandIds) ui.commandItem(id);
  ImGui::EndPopup();
}

}  // namespace fb
