#pragma once

#include "base/error.hpp"

#include <flipbook/descriptor.hpp>

#include <iosfwd>

namespace fb {

/// The `play` command: runs a script of one JSON object a line, and prints a line for each `advance`.
/// Stops at the first wrong line, which is the error's place.
Result<> runPlayScript(const flipbook::Descriptor& descriptor, std::istream& script, std::ostream& out);

}  // namespace fb
