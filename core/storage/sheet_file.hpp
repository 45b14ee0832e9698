// A sheet's part of the project file.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/sheet.hpp"

namespace fb {

/// Paths are stored relative to `folder`.
Json writeSheet(const Sheet& sheet, const Path& folder);
Shared<Sheet> readSheet(const JsonReader& json, const Path& folder);

}  // namespace fb
