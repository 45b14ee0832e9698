// Paths as values. Nothing here looks at the disk; platform/files.hpp does that.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace fb {

using Path = std::filesystem::path;

constexpr bool hasWindowsPaths = Path::preferred_separator == '\\';

Path pathFromUtf8(std::string_view text);
std::string utf8(const Path& path);            ///< With `/` between folders.
std::string lowerExtension(const Path& path);  ///< `.png` for `HERO.PNG`.

// Use these in place of the members of `Path`, which with GCC do not know `\\server\share`.
bool isAbsolute(const Path& path);
Path rootOf(const Path& path);
bool isRoot(const Path& path);
/// As `folder / path`, for a `path` that may be absolute.
Path joinPaths(const Path& folder, const Path& path);
/// Both are absolute. It is empty if there is no way from one to the other, as between two drives.
Path relativePath(const Path& path, const Path& folder);

std::unexpected<Error> fail(const Path& file, std::string cause);
std::unexpected<Error> fail(const Path& file, Error error);  ///< Keeps its place and cause.

}  // namespace fb
