// The commands that leave a project as it is. cli.cpp has already checked their arguments.
#pragma once

#include "cli/console.hpp"
#include "import/import.hpp"

namespace fb {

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
