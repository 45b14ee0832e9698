// Fields that a later version, or another tool, put in a project file. They are kept, and written back in place.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/project.hpp"

namespace fb {

/// The fields of `tree` that its reader never asked for.
UnknownFields findUnknownFields(const Json& tree, std::vector<const Json*> asked);
/// Puts the fields back. Those of a part that is no longer in `tree` are dropped.
void restoreUnknownFields(Json& tree, const UnknownFields& unknown);
/// True if the top-level field of that name holds any unknown fields.
bool hasUnknownFieldsIn(const UnknownFields& unknown, const std::string& name);

}  // namespace fb
