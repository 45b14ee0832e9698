// A clip written as text: `NAME=CELLS[:OPTION]...`, such as `run=0-3,7,5:80ms:once`.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

struct ClipSpec {
  std::string name;
  std::vector<int> cells;  ///< Counted through the sheets, in order.
  Flicks frameTime = defaultFrameTime;
  bool once = false, reverse = false, pingPong = false, flipX = false, flipY = false;
};

Result<ClipSpec> parseClipSpec(std::string_view text);
/// Counts cells through `sheets`, or through all of the project's if none is given. Refuses a cell that they lack.
Result<ClipId> addClipFromSpec(Project& project, const ClipSpec& spec, std::span<const Shared<Sheet>> sheets = {});

}  // namespace fb
