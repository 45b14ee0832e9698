// What the button on a warning does.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Returns the warning's own fix, or the way to another file or clip, or else the way to its place in the inspector.
/// The likeliest comes first.
std::vector<Question::Answer> remediesFor(const Warning& warning);

}  // namespace fb
