#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace fb {

/// Orders as people do: `run_2` before `run_10`, without regard to ASCII case.
bool naturalLess(std::string_view a, std::string_view b);
std::string lowerAscii(std::string_view text);
std::string_view trimmed(std::string_view text);
/// `text` with U+FFFD in place of each byte that is not part of a UTF-8 character.
std::string validUtf8(std::string_view text);
/// `1 clip`, `2 clips`.
std::string counted(std::size_t count, std::string_view noun);

}  // namespace fb
