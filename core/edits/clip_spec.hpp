// A clip written as text: `NAME=CELLS[:OPTION]...`, such as `run=0-3,7,5:80ms:once`.
#pragma once

#include "model/project.hpp"

namespace fb {

struct ClipSpec {
  std::string name;
  std::vector<int> cells;  ///< Counted through the project's sheets, in order.
  Flicks frameTime = defaultFrameTime;
  bool once = false, reverse = false, pingPong = false, flipX = false, flipY = false;
};

Result<ClipSpec> parseClipSpec(std::string_view text);
/// Refuses a cell that the sheets do not have.
Result<ClipId> addClipFromSpec(Project& project, const ClipSpec& spec);

}  // namespace fb
