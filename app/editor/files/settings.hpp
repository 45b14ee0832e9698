#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "platform/files.hpp"

namespace fb {

/// What the editor remembers between runs.
struct Settings {
  std::vector<Path> recent;  ///< The newest comes first.
  Size window;               ///< In units of layout; empty before the first run.
  std::map<std::string, float> splitters;
  bool maximised = false;  ///< `window` is then the size to go back to.
  bool operator==(const Settings&) const = default;

  void addRecentFile(const Path& file);
};

/// A missing or damaged file gives the defaults: nothing in it is worth an error.
Settings loadSettings(const Path& file);
Result<> saveSettings(const Settings& settings, const Path& file);

}  // namespace fb
