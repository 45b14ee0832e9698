// Empty games of each engine.
#pragma once

#include <map>

#include "base/path.hpp"
#include "support/test_files.hpp"

namespace support {

inline std::filesystem::path makeGodotGame(const std::filesystem::path& root) {
  writeText(root / "project.godot", "config_version=5\n\n[application]\n\nconfig/name=\"Game\"\n");
  return root;
}

inline std::filesystem::path makeUnityGame(const std::filesystem::path& root) {
  std::filesystem::create_directories(root / "Assets");
  std::filesystem::create_directories(root / "ProjectSettings");
  return root;
}

/// `dependencies` are fields of JSON, such as `"vite": "7"`.
inline std::filesystem::path makePackagedWebGame(const std::filesystem::path& root, const std::string& dependencies) {
  writeText(root / "package.json", R"({"type": "module", "devDependencies": {)" + dependencies + "}}");
  writeText(root / "index.html", "<!doctype html>");
  std::filesystem::create_directories(root / "src");
  return root;
}

/// Every file below `root`, by its path from there, and every folder with no text.
inline std::map<std::string, std::string> contentsOf(const std::filesystem::path& root) {
  std::map<std::string, std::string> contents;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root))
    contents[fb::utf8(entry.path().lexically_relative(root))] = entry.is_directory() ? "" : readText(entry.path());
  return contents;
}

}  // namespace support
