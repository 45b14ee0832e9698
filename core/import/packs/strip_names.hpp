// What the files of an asset pack are called, and what their clips should be.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/path.hpp"

namespace fb {

/// Returns a clip's name for each file: its own, without a cell size, a count of frames, a word such as `sheet`, or
/// the character's name that all files of its folder start with. If two folders share a name for a clip,
/// every name starts with its folder's.
std::vector<std::string> clipNamesOfStrips(std::span<const Path> files);
/// Returns the word that names an action, such as `attack2`, in lower case. It is empty if there is none.
std::string actionInName(const Path& file);
/// True for a name such as `preview.png` or `Cover Art.png`.
bool isNamedAsPreview(const Path& file);

}  // namespace fb
