#pragma once

#include <vector>

#include "base/path.hpp"

namespace fb {

/// Returns the folder that holds both `folder` and `art`, one to three levels above `folder`. Both are real paths.
Path searchRootOf(const Path& folder, const Path& art);
/// Returns the projects below `root` and outside `folder` that may use files in it. It gives up after some thousands of
/// entries.
std::vector<Path> projectsThatMayUse(const Path& folder, const Path& root);

}  // namespace fb
