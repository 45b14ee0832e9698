// What it takes to put a runtime into a game's folder, without harm to a file that is not Flipbook's.
#pragma once

#include <vector>

#include "games/carried_runtimes.hpp"
#include "platform/files.hpp"

namespace fb {

enum class RuntimeState : std::uint8_t {
  Missing,
  Outdated,  ///< Flipbook wrote it, and nobody has changed it.
  Current,
  Newer,     ///< A later Flipbook wrote it.
  Changed,   ///< It differs from the carried one, and has been edited or was not written by Flipbook.
  Blocked,   ///< It is missing, and some other file has a name that it needs.
  Packaged,  ///< See `Game::hasPackagedRuntime`.
};

struct RuntimePlan {
  RuntimeState state = RuntimeState::Packaged;
  Path obstacle;  ///< For `Changed` and `Blocked`, the first file that is not Flipbook's to replace.
  /// These are empty unless it is `Missing` or `Outdated`.
  std::vector<FileContent> writes;
  std::vector<Path> removals;

  bool canBeWritten() const { return state == RuntimeState::Missing || state == RuntimeState::Outdated; }
  bool isAbsent() const { return state == RuntimeState::Missing || state == RuntimeState::Blocked; }
};

/// Compares `folder` with the files of a runtime of that version, and with the record that Flipbook left there.
RuntimePlan planRuntime(const Path& folder, const RuntimeFiles& files, std::string_view version = FLIPBOOK_VERSION);

}  // namespace fb
