#pragma once

#include <expected>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace fb {

/// Takes the arguments in UTF-8, without the program's name, and returns the files to open. If it has printed the help,
/// the version or a usage error, it returns an exit code.
std::expected<std::vector<Path>, int> readLaunchOptions(std::vector<std::string> arguments);

}  // namespace fb
