#pragma once

#include <string_view>

#include "base/error.hpp"

namespace fb {

/// Bytes in the UTF-8 character that `text` starts with; 0 if it is malformed, overlong or a surrogate.
std::size_t characterLength(std::string_view text);
/// The bytes of a text file as UTF-8 without a byte-order mark. They are UTF-16 if its mark says so, else UTF-8.
Result<std::string> decodeText(std::string_view bytes);

}  // namespace fb
