#pragma once

#include <string>
#include <string_view>

namespace fb {

/// Returns one spelling for all texts that differ only in case. Like Windows, it knows no letter past U+FFFF.
std::string foldedCase(std::string_view text);

}  // namespace fb
