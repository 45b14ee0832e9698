// From the arguments that name files to read, to those files.
#pragma once

#include <span>
#include <vector>

#include "base/path.hpp"

namespace fb {

/// Spelled as on the disk, so that a project does not store a name that only Windows would find.
Path inputPath(std::string_view argument);
/// Also expands wildcards where the shell has not.
std::vector<Path> inputPaths(std::span<const std::string> arguments);

/// Returns what matches, in order, as a Unix shell does but in any case. `*` and `?` may be in any name of the path.
std::vector<Path> pathsMatching(const Path& pattern);

}  // namespace fb
