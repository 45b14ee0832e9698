#include "base/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "base/cancellation.hpp"
#include "base/characters.hpp"

namespace fb {
namespace {

bool isSurrogate(unsigned code) { return code >= 0xD800 && code <= 0xDFFF; }

/// `decoded` is the text before the character that is wrong.
std::unexpected<Error> badCharacter(std::string_view decoded, std::string_view encoding, bool cutOff) {
  return std::unexpected(Error{.place = fmt::format("line {}", std::ranges::count(decoded, '\n') + 1),
                               .cause = cutOff ? "cut off: the text ends within a character"
                                               : fmt::format("is not {} text: save it as UTF-8", encoding)});
}

/// Whether `rest` is the start of a longer UTF-8 character.
bool isPartOfCharacter(std::string_view rest) {
  const auto lead = static_cast<unsigned char>(rest.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  return lead >= 0xC2 && length <= 4 && rest.size() < length && std::ranges::all_of(rest.substr(1), isContinuationByte);
}

Result<std::string> decodeUtf8(std::string_view bytes) {
  constexpr std::size_t stepBytes = 4096;
  for (std::size_t at = 0; at < bytes.size();) {
    checkpoint(stepBytes);
    for (const std::size_t end = std::min(at + stepBytes, bytes.size()); at < end;) {
      const std::size_t length = static_cast<unsigned char>(bytes[at]) < 0x80 ? 1 : characterLength(bytes.substr(at));
      if (length == 0) return badCharacter(bytes.substr(0, at), "UTF-8", isPartOfCharacter(bytes.substr(at)));
      at += length;
    }
  }
  return std::string(bytes);
}

void appendUtf8(std::string& text, unsigned code) {
  constexpr std::array<unsigned, 3> firstOfLongerForm{0x80, 0x800, 0x10000};
  constexpr std::array<unsigned, 4> leadBits{0, 0xC0, 0xE0, 0xF0};
  auto following = std::ranges::upper_bound(firstOfLongerForm, code) - firstOfLongerForm.begin();
  text += static_cast<char>(leadBits[following] | (code >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3FU));
}

Result<std::string> decodeUtf16(std::string_view bytes, std::endian order) {
  const auto takeUnit = [&] {
    const unsigned first = static_cast<unsigned char>(bytes[0]), second = static_cast<unsigned char>(bytes[1]);
    bytes.remove_prefix(2);
    return order == std::endian::big ? (first << 8U) | second : (second << 8U) | first;
  };
  constexpr unsigned firstHigh = 0xD800, firstLow = 0xDC00;
  std::string text;
  while (!bytes.empty()) {
    checkpoint(1);
    if (bytes.size() < 2) return badCharacter(text, "UTF-16", true);
    unsigned code = takeUnit();
    if (isSurrogate(code)) {
      if (code >= firstLow || bytes.size() < 2) return badCharacter(text, "UTF-16", code < firstLow);
      const unsigned low = takeUnit();
      if (!isSurrogate(low) || low < firstLow) return badCharacter(text, "UTF-16", false);
      code = 0x10000 + ((code - firstHigh) << 10U) + (low - firstLow);
    }
    appendUtf8(text, code);
  }
  return text;
}

}  // namespace

std::size_t characterLength(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  unsigned code = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1)) {
    if (!isContinuationByte(next)) return 0;
    code = (code << 6U) | (static_cast<unsigned char>(next) & 0x3FU);
  }
  constexpr std::array<unsigned, 5> least{0, 0, 0x80, 0x800, 0x10000};
  return code < least[length] || code > 0x10FFFF || isSurrogate(code) ? 0 : length;
}

Result<std::string> decodeText(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return decodeUtf16(bytes.substr(2), std::endian::little);
  if (bytes.starts_with("\xFE\xFF")) return decodeUtf16(bytes.substr(2), std::endian::big);
  return decodeUtf8(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

}  // namespace fb
