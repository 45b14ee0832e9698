// Paths and errors as the window shows them.
#pragma once

#include <span>

#include "base/path.hpp"

namespace fb {

/// A dialog has room for about two lines of a path.
constexpr std::size_t longestPathInDialog = 120;

/// With the separator that this system's users know, which is `\` on Windows.
std::string shownPath(const Path& path, char separator = Path::preferred_separator);
/// As `shownPath`, with `…` for folders in the middle until it has at most that many bytes. The last name stays whole.
std::string briefPath(const Path& path, std::size_t longest = 60, char separator = Path::preferred_separator);
/// Returns `hero.png` or `3 files`.
std::string describeFiles(std::span<const Path> files);
/// As `describe`, with the file's brief path.
std::string shownError(Error error);
/// For a dialog: the file's name and the cause, and below them its folder.
std::string explainedError(Error error);

}  // namespace fb
