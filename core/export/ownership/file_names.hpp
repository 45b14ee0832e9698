// File names that mean the same on every system.
#pragma once

#include "base/path.hpp"

namespace fb {

/// Replaces the characters of `text` that some file system or a URL would not take.
std::string portableName(std::string_view text);
/// Like `portableName`, but also shortens the name, as a clip's may be of any length.
std::string fileNamePart(std::string_view name);
/// The file's name without its extension, as the start of other names.
std::string portableStem(const Path& file);
/// Returns one spelling for all names that differ only in the case of Latin, Greek or Cyrillic letters.
std::string foldedName(std::string_view name);
bool isPngName(std::string_view name);

}  // namespace fb
