// What each command does, once cli.cpp has found its arguments well formed.
#pragma once

#include <iosfwd>

#include "edits/clip_spec.hpp"
#include "import/import.hpp"

namespace fb {

struct Console {
  std::istream& in;
  std::ostream& out;  ///< Results.
  std::ostream& err;  ///< Messages.
  bool errIsTerminal = false;

  /// One line on `err`, for what the user should know but does not stop the command.
  void notice(const Path& file, std::string text) const;
};

struct SliceArguments {
  Path image;
  ImportOptions slicing;
  bool json = false;
};

struct NewArguments {
  std::vector<Path> inputs;
  Path project;
  ImportOptions slicing;
  std::vector<ClipSpec> clips;
};

Result<> runSlice(const SliceArguments& arguments, const Console& console);
Result<> runNew(const NewArguments& arguments, const Console& console);
Result<> runExport(const Project& project, std::span<const ExportTarget> targets, const Console& console);
/// Findings are an error, so that a build stops at them.
Result<> runCheck(const Path& file, bool json, const Console& console);
Result<> runRelink(const Path& file, const Console& console);
Result<> runPlay(const Path& descriptor, const Console& console);

}  // namespace fb
