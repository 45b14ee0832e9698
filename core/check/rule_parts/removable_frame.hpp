#pragma once

#include "check/rule_parts/warning.hpp"

namespace fb {

/// A warning whose fix removes the frame. `problem` completes the sentence, as in `Frame 3 of "run" is empty.`
Warning removableFrame(const Clip& clip, int index, std::string_view problem);

}  // namespace fb
