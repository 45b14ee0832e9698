// Changing several files in a given order. files.hpp has the plain ways to write.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "base/path.hpp"

namespace fb {

struct FileChange {
  Path file;
  std::optional<std::string_view> bytes;  ///< Without them, the file is removed.
};

/// Writes all the bytes under temporary names, and only then renames and removes, in order. A failure or a cancellation
/// before that changes nothing. Ctrl+C or SIGTERM leaves all the changes or none, and no temporary file.
Result<> changeFiles(std::span<const FileChange> changes);

/// As `changeFiles`, while other callers wait for their turn at `folder`. It returns false, and changes nothing, if
/// `stillFit` is false when its turn has come. It removes the temporary files of a caller that was killed.
Result<bool> changeFilesInTurn(const Path& folder, std::span<const FileChange> changes,
                               const std::function<bool()>& stillFit);

}  // namespace fb
