// Between UTF-8 and the UTF-16 of Windows. A file's name need not be valid in either, and must come back as it was.
#pragma once

#include <string>
#include <string_view>

namespace fb {

/// A byte that is no part of a character becomes half a surrogate pair, from U+DC80 up.
std::wstring wideText(std::string_view text);
/// Undoes `wideText`. Any other half of a pair is encoded as if it were a character.
std::string utf8Text(std::wstring_view text);

}  // namespace fb
