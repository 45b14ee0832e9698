#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace fb {

/// Runs flipbook-cli. `args` lacks the program's name. Returns 0, 1 for a problem with the input, or 2 for wrong usage.
int runCli(const std::vector<std::string>& args, std::istream& in, std::ostream& out, std::ostream& err,
           bool errIsTerminal = false);

}  // namespace fb
