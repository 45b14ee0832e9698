// Brings the JSON of an older project file up to the current version, so that only that version needs a reader.
#pragma once

#include "base/json/json_text.hpp"

namespace fb {

constexpr int projectVersion = 2;

/// Refuses a version that is missing or too new. Any other fault is left in the tree for the reader to report.
Result<> migrateProject(Json& tree);

}  // namespace fb
