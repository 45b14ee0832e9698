// A project as the JSON of its file, for merging. Its paths must be relative, as `projectAsStored` leaves them.
#pragma once

#include "base/json/json_text.hpp"
#include "model/project.hpp"

namespace fb {

/// Unlike the file, the tree always has a machine and a scene.
Json projectToWholeTree(const Project& project);
/// Does not validate the project.
Result<Project> projectFromWholeTree(const Json& tree);

}  // namespace fb
