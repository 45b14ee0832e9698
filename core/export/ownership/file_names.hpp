// File names that mean the same on every system.
#pragma once

#include "base/letter_case.hpp"
#include "base/path.hpp"

namespace fb {

constexpr std::size_t longestFileName = 255;  ///< In bytes.

/// Replaces the characters of `text` that some file system or a URL would not take.
std::string portableName(std::string_view text);
/// Like `portableName`, but also shortens the name, as a clip's may be of any length.
std::string fileNamePart(std::string_view name);
/// The file's name without its extension, as the start of other names.
std::string portableStem(const Path& file);
/// Changes a whole name, with its extension, only if some system could not store it: `con.png` becomes `con_.png`,
/// `a:b.png` becomes `a_b.png`, and one of more than `longest` bytes loses its middle.
std::string storableName(std::string name, std::size_t longest = longestFileName);
/// Whether an export can name a file that is called so.
bool isPortableName(const std::string& name);
bool isPngName(std::string_view name);

}  // namespace fb
