// Looking at a game's own files. One that cannot be read counts as absent.
#pragma once

#include <optional>
#include <set>

#include "base/path.hpp"

namespace fb {

bool isGameFile(const Path& path);
bool isGameFolder(const Path& path);
/// True for anything of that name, even a broken link.
bool isNameTaken(const Path& path);
/// Whether `path` is `folder`, or lies below it. Both are absolute.
bool liesIn(const Path& path, const Path& folder);

/// Returns UTF-8 without a byte-order mark or carriage returns. It is empty if the file cannot be read as text.
std::string readGameText(const Path& file);
/// Returns the value of a line `key=value`, as in project.godot.
std::optional<int> readWholeSetting(std::string_view settings, std::string_view key);
/// Returns the packages that a package.json, or Unity's manifest.json, depends on.
std::set<std::string> readDependencies(const Path& manifest);

}  // namespace fb
