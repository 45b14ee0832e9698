#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdlib>
#include <limits>

#include "base/characters.hpp"
#include "base/encoding.hpp"

namespace fb {
namespace {

char lowered(char c) { return isUpperCase(c) ? static_cast<char>(c - 'A' + 'a') : c; }

std::string_view takeDigits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// Takes the digits off the front of `text`, and returns them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of('0'), text.size()));
  return takeDigits(text);
}

bool takeLetter(std::string_view& text, char letter) {
  const bool found = !text.empty() && lowered(text.front()) == letter;
  if (found) text.remove_prefix(1);
  return found;
}

std::optional<long long> takeExponent(std::string_view& text) {
  if (!takeLetter(text, 'e')) return 0;
  const bool negative = !takeLetter(text, '+') && takeLetter(text, '-');
  const std::string_view digits = takeDigits(text);
  if (digits.empty()) return std::nullopt;
  const int size = parseNumber<int>(digits).value_or(std::numeric_limits<int>::max());
  return negative ? -size : size;
}

std::optional<double> parseMagnitude(std::string_view text) {
  const std::string word = lowerAscii(text);
  if (word == "inf" || word == "infinity") return std::numeric_limits<double>::infinity();
  if (word == "nan") return std::numeric_limits<double>::quiet_NaN();

  const std::string_view whole = takeDigits(text);
  const std::string_view fraction = takeLetter(text, '.') ? takeDigits(text) : "";
  const auto exponent = takeExponent(text);
  if ((whole.empty() && fraction.empty()) || !exponent || !text.empty()) return std::nullopt;

  // `strtod` wants the locale's decimal point, so it is given none: 1.25 becomes 125e-2.
  const std::string withoutPoint = fmt::format("{}{}e{}", whole, fraction, *exponent - std::ssize(fraction));
  const double number = std::strtod(withoutPoint.c_str(), nullptr);
  const bool isZero = withoutPoint[withoutPoint.find_first_not_of('0')] == 'e';
  if (std::isinf(number) || (number == 0 && !isZero)) return std::nullopt;
  return number;
}

std::strong_ordering compareNaturally(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    if (isDigit(a[0]) && isDigit(b[0])) {
      const std::string_view x = takeNumber(a);
      const std::string_view y = takeNumber(b);
      if (x != y) return x.size() != y.size() ? x.size() <=> y.size() : x <=> y;
      continue;
    }
    const auto x = static_cast<unsigned char>(lowered(a[0]));
    const auto y = static_cast<unsigned char>(lowered(b[0]));
    if (x != y) return x <=> y;
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  return a.size() <=> b.size();
}

}  // namespace

bool naturalLess(std::string_view a, std::string_view b) {
  const auto order = compareNaturally(a, b);
  return std::is_eq(order) ? a < b : std::is_lt(order);
}

std::string lowerAscii(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lowered);
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const std::size_t first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string validUtf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const std::size_t length = characterLength(text);
    valid += length > 0 ? text.substr(0, length) : "\xEF\xBF\xBD";
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return valid;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

template <>
std::optional<double> parseNumber<double>(std::string_view text) {
  text = trimmed(text);
  const bool negative = takeLetter(text, '-');
  const auto magnitude = parseMagnitude(text);
  return magnitude && negative ? -*magnitude : magnitude;
}

}  // namespace fb
