// The scene that an export for Godot adds, in which the keyboard plays the character.
#pragma once

#include "games/finding/game.hpp"
#include "model/project.hpp"
#include "platform/files.hpp"

namespace fb {

struct GodotScene {
  Path file;                        ///< Empty if it is not there and cannot be written.
  std::vector<FileContent> writes;  ///< The script and the scene, only the script, or nothing.
  bool isThere = false;
  std::string keys;  ///< Says how it is played. It is empty once the user has made the script their own.
};

/// A scene that is there is never replaced, and its script only while nobody has changed it.
GodotScene planGodotScene(const Project& project, const ExportTarget& target, const Game& game);

}  // namespace fb
