#pragma once

#include <string>
#include <string_view>

namespace fb {

/// Returns one spelling for all texts that differ only in the case of Latin, Greek or Cyrillic letters.
std::string foldedCase(std::string_view text);

}  // namespace fb
