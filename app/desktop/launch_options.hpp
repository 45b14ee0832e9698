#pragma once

#include <expected>
#include <vector>

#include "platform/files.hpp"

namespace fb {

/// Returns the files to open. If it has printed the help, the version or a usage error, it returns an exit code.
std::expected<std::vector<Path>, int> readLaunchOptions(int count, const char* const* arguments);

}  // namespace fb
