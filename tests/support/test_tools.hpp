// The tools that some tests run.
#pragma once

#include "support/test_files.hpp"
#include "support/test_programs.hpp"

namespace support {

/// scripts/test installs the tools on Linux, so there a test that lacks one fails.
inline bool lacksTool([[maybe_unused]] const std::vector<std::string>& probe) {
#ifdef __linux__
  return false;
#else
  const TempFolder folder;
  return !runProgram(probe, folder / "log");
#endif
}

/// The arguments are the words of a command that succeeds if the tool is there.
#define SKIP_WITHOUT_TOOL(...) \
  if (support::lacksTool({__VA_ARGS__})) GTEST_SKIP() << "this system cannot run " #__VA_ARGS__

/// What a program has printed, with the line ends of Windows made plain.
inline std::string readLog(const std::filesystem::path& log) {
  std::string text = readText(log);
  std::erase(text, '\r');
  return text;
}

}  // namespace support
