#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fb {

/// Orders as people do: `run_2` before `run_10`, without regard to ASCII case.
bool naturalLess(std::string_view a, std::string_view b);
std::string lowerAscii(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Returns `text` with U+FFFD in place of each byte that is not part of a UTF-8 character.
std::string validUtf8(std::string_view text);
/// Returns text such as `1 clip` or `2 clips`.
std::string counted(std::size_t count, std::string_view noun);
/// Trims each part. There is always at least one, which may be empty.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Returns none unless `text`, once trimmed, is exactly one number of that type.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  text = trimmed(text);
  Number number{};
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (problem != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}
/// Reads `-1.5e3`, `inf` or `nan` alike in every locale. Apple's `std::from_chars` is for whole numbers only.
template <>
std::optional<double> parseNumber<double>(std::string_view text);

}  // namespace fb
