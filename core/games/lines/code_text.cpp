#include "games/lines/code_text.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

bool isAsciiDigit(char c) { return c >= '0' && c <= '9'; }
bool isSmallAscii(char c) { return c >= 'a' && c <= 'z'; }
bool isAsciiLetterOrDigit(char c) { return isAsciiDigit(c) || isSmallAscii(c) || (c >= 'A' && c <= 'Z'); }

unsigned codeOfCharacter(std::string_view bytes) {
  const unsigned lead = static_cast<unsigned char>(bytes.front());
  unsigned code = bytes.size() == 1 ? lead : lead & (0x7FU >> bytes.size());
  for (const char byte : bytes.substr(1)) code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  return code;
}

/// Controls and line separators would end the literal, `</script>` would end a page's script, and GDScript refuses the
/// marks that change the direction of text.
bool needsNumberedEscape(unsigned code) {
  const auto within = [&](unsigned first, unsigned last) { return code >= first && code <= last; };
  return code < ' ' || code == '<' || within(0x7F, 0x9F) || within(0x200E, 0x200F) || within(0x2028, 0x202E) ||
         within(0x2066, 0x2069) || code == 0xFEFF;
}

}  // namespace

std::string stringLiteral(std::string_view text) {
  const std::string valid = validUtf8(text);
  std::string literal = "\"";
  for (std::string_view rest = valid; !rest.empty(); rest.remove_prefix(characterLength(rest))) {
    const std::string_view character = rest.substr(0, characterLength(rest));
    const unsigned code = codeOfCharacter(character);
    if (code == '"' || code == '\\') literal += '\\';
    literal += needsNumberedEscape(code) ? fmt::format("\\u{:04x}", code) : std::string(character);
  }
  return literal + '"';
}

std::string capitalisedWords(std::string_view text, std::string_view fallback) {
  std::string words;
  bool startsWord = true;
  for (const char c : text) {
    const bool isFirst = std::exchange(startsWord, !isAsciiLetterOrDigit(c) && static_cast<unsigned char>(c) < 0x80);
    if (isAsciiLetterOrDigit(c)) words += isFirst && isSmallAscii(c) ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return words.empty() || isAsciiDigit(words.front()) ? std::string(fallback) + words : words;
}

std::string urlOfPath(std::string_view path) {
  std::string url;
  for (const char c : path) {
    const bool isPlain = isAsciiLetterOrDigit(c) || std::string_view("/-._~").contains(c);
    url += isPlain ? std::string{c} : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return url;
}

}  // namespace fb
