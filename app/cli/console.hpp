// Where a command reads and writes.
#pragma once

#include <iosfwd>
#include <span>

#include "base/path.hpp"
#include "cli/cli.hpp"

namespace fb {

struct Console {
  std::istream& in;
  std::ostream& out;  ///< Results go here.
  std::ostream& err;  ///< Messages go here.
  bool errIsTerminal = false;
  CliHost host;

  /// Prints one line on `err`, about something that does not stop the command.
  void notice(const Path& file, std::string text) const;
  void notice(const Error& error) const;
  /// Fails with the last of `errors`, of which there is at least one.
  Result<> noticeAllButLast(std::span<const Error> errors) const;
};

}  // namespace fb
