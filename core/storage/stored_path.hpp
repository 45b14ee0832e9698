// Paths as a project file holds them: relative to its folder, so that the two can move together.
#pragma once

#include "base/json/json_reader.hpp"
#include "platform/files.hpp"

namespace fb {

/// `folder` is absolute, or empty to leave paths as they are stored.
/// A path that text cannot carry (not UTF-8, or with `\` in a name) becomes a list of its bytes.
Json writeStoredPath(const Path& path, const Path& folder);
/// In text, `\` separates folders too.
Path readStoredPath(const JsonReader& json, const Path& folder);
/// For a file that the project reads. If one file has that path in another case, returns its path as on the disk, so
/// that all systems find the same file and then store the same text.
Path readStoredInput(const JsonReader& json, const Path& folder);

}  // namespace fb
