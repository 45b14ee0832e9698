#pragma once

#include "check/rule_parts/finding.hpp"

namespace fb {

/// A finding whose fix removes the frame. `problem` completes the sentence, as in `Frame 3 of "run" is empty.`
Finding removableFrame(const Clip& clip, int index, std::string_view problem);

}  // namespace fb
