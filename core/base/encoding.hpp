#pragma once

#include <string_view>

#include "base/error.hpp"

namespace fb {

/// Returns the bytes in the first UTF-8 character of `text`, or 0 if it is malformed, overlong or a surrogate.
std::size_t characterLength(std::string_view text);
/// Converts a text file to UTF-8 without a byte-order mark. The input is UTF-16 if its mark says so, or else UTF-8.
Result<std::string> decodeText(std::string_view bytes);

}  // namespace fb
