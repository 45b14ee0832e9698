#pragma once

#include <string_view>

#include "base/error.hpp"

namespace fb {

/// The bytes of a text file as UTF-8 without a byte-order mark. They are UTF-16 if its mark says so, else UTF-8.
Result<std::string> decodeText(std::string_view bytes);

}  // namespace fb
