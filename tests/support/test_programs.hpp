// Running other programs. The folders `posix` and `windows` implement it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace support {

/// Returns the exit code, which is not 0 if it cannot be started. `words` are in UTF-8, and all that it prints goes to
/// `log`. It runs in `folder`, if there is one.
int exitCodeOf(const std::vector<std::string>& words, const std::filesystem::path& log,
               const std::filesystem::path& folder = {});

/// Whether it succeeds.
inline bool runProgram(const std::vector<std::string>& words, const std::filesystem::path& log) {
  return exitCodeOf(words, log) == 0;
}

}  // namespace support
