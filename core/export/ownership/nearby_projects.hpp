#pragma once

#include <vector>

#include "base/path.hpp"

namespace fb {

/// Returns the projects outside `folder` that may use files in it. It searches the folder that holds both `folder` and
/// `art`, starting one to three levels up, and gives up after some thousands of entries. Both are real paths.
std::vector<Path> projectsNear(const Path& folder, const Path& art);

}  // namespace fb
