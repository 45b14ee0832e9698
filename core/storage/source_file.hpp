// The outline of a sheet's source, as the project file holds it.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/source_outline.hpp"

namespace fb {

Json writeSourceOutline(const SourceOutline& outline, const Path& folder);
SourceOutline readSourceOutline(const JsonReader& json, const Path& folder);

}  // namespace fb
