#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "base/path.hpp"

namespace fb {

/// What the command line needs of the system besides its streams. Tests pass their own.
struct CliHost {
  Path cacheFolder;  ///< Where it remembers what is up to date. Without one, nothing is remembered between runs.
  /// Lets time pass for `--watch`, which ends when this returns false. Without it, the thread sleeps.
  std::function<bool(std::chrono::milliseconds)> wait;
};

/// Runs flipbook-cli. `args` lacks the program's name. Returns 0, 1 for a problem with the input, or 2 for wrong usage.
int runCli(const std::vector<std::string>& args, std::istream& in, std::ostream& out, std::ostream& err,
           bool errIsTerminal = false, const CliHost& host = {});

}  // namespace fb
