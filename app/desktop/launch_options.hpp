#pragma once

#include <expected>
#include <vector>

#include "platform/files.hpp"

namespace fb {

/// The files to open; or an exit code, once help, the version or what is wrong with the call has been printed.
std::expected<std::vector<Path>, int> readLaunchOptions(int count, const char* const* arguments);

}  // namespace fb
