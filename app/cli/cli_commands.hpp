// What each command does, once cli.cpp has found its arguments well formed.
#pragma once

#include <iosfwd>

#include "bitmap.hpp"
#include "clip_spec.hpp"

namespace fb {

struct Console {
  std::istream& in;
  std::ostream& out;  ///< Results.
  std::ostream& err;  ///< Messages.

  /// One line on `err`, for what the user should know but does not stop the command.
  void notice(const Path& file, std::string text) const;
};

struct SliceCall {
  Path image;
  Grid grid;
  bool json = false;
};

struct NewCall {
  std::vector<Path> images;
  Path project;
  Grid grid;
  std::vector<ClipSpec> clips;
};

Result<> runSlice(const SliceCall& call, const Console& console);
Result<> runNew(const NewCall& call, const Console& console);
Result<> runExport(const Project& project, std::span<const ExportTarget> targets, const Console& console);
Result<> runPlay(const Path& descriptor, const Console& console);

}  // namespace fb
