#include "base/wide_text.hpp"

#include "base/characters.hpp"
#include "base/encoding.hpp"

namespace fb {
namespace {

constexpr unsigned firstHighHalf = 0xD800, firstLowHalf = 0xDC00, firstPaired = 0x10000;

bool standsForByte(unsigned unit) { return (unit & ~0x7FU) == firstLowHalf + 0x80; }

unsigned codeOfBytes(std::string_view bytes) {
  unsigned code = static_cast<unsigned char>(bytes[0]) & (bytes.size() == 1 ? 0x7FU : 0x7FU >> bytes.size());
  for (const char byte : bytes.substr(1)) code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  return code;
}

bool startsWithEncodedHalf(std::string_view text) {
  if (text.size() < 3 || text[0] != '\xED') return false;
  const auto follows = [&](std::size_t i) { return isContinuationByte(text[i]); };
  return follows(1) && follows(2) && !standsForByte(codeOfBytes(text.substr(0, 3)));
}

void appendEncoded(std::string& text, unsigned code) {
  const unsigned further = unsigned{code >= 0x80} + unsigned{code >= 0x800} + unsigned{code >= firstPaired};
  text += static_cast<char>((further == 0 ? 0 : 0xFF80U >> further) | (code >> (6 * further)));
  for (unsigned i = further; i-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

}  // namespace

std::wstring wideText(std::string_view text) {
  std::wstring wide;
  while (!text.empty()) {
    const std::size_t length = startsWithEncodedHalf(text) ? 3 : characterLength(text);
    const unsigned code =
        length == 0 ? firstLowHalf + static_cast<unsigned char>(text[0]) : codeOfBytes(text.substr(0, length));
    if (code >= firstPaired) wide += static_cast<wchar_t>(firstHighHalf + ((code - firstPaired) >> 10U));
    wide += static_cast<wchar_t>(code >= firstPaired ? firstLowHalf + (code & 0x3FFU) : code);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return wide;
}

std::string utf8Text(std::wstring_view text) {
  const auto unitAt = [&](std::size_t i) { return i < text.size() ? static_cast<char16_t>(text[i]) + 0U : 0U; };
  std::string narrow;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const unsigned unit = unitAt(i);
    if ((unit & ~0x3FFU) == firstHighHalf && (unitAt(i + 1) & ~0x3FFU) == firstLowHalf) {
      appendEncoded(narrow, firstPaired + ((unit & 0x3FFU) << 10U) + (unitAt(++i) & 0x3FFU));
    } else if (standsForByte(unit)) {
      narrow += static_cast<char>(unit & 0xFFU);
    } else {
      appendEncoded(narrow, unit);
    }
  }
  return narrow;
}

}  // namespace fb
