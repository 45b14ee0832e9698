// The commands that leave a project as it is. cli.cpp has already checked their arguments.
#pragma once

#include <iosfwd>

#include "cli/cli.hpp"
#include "import/import.hpp"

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

struct SliceArguments {
  Path image;
  ImportOptions slicing;
  bool json = false;
};

struct CheckArguments {
  std::vector<Path> inputs;  ///< Projects, and folders of them.
  bool json = false;
  bool force = false;
};

/// Says if detection was unsure or, without one, if the grid leaves pixels over.
void noticeSlicing(const Sheet& sheet, const Detection* detection, const Console& console);

Result<> runSlice(const SliceArguments& arguments, const Console& console);
/// Fails if there are any warnings, so that a build stops.
Result<> runCheck(const CheckArguments& arguments, const Console& console);
Result<> runPlay(const Path& descriptor, const Console& console);

}  // namespace fb
