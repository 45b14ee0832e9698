#include "base/letter_case.hpp"

#include "base/text.hpp"

namespace fb {
namespace {

/// The C library would do this only in a locale that may not be installed, and names must not depend on that.
unsigned smallLetter(unsigned letter) {
  const auto within = [&](unsigned first, unsigned last) { return letter >= first && letter <= last; };
  if (within(U'À', U'Ö') || within(U'Ø', U'Þ') || within(U'Α', U'Ϋ') || within(U'А', U'Я')) return letter + 32;
  if (within(U'Ѐ', U'Џ')) return letter + 80;
  if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ')) return letter | 1U;
  if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return letter + (letter % 2);
  return letter;
}

}  // namespace

std::string foldedCase(std::string_view text) {
  std::string folded = lowerAscii(text);
  for (std::size_t i = 0; i + 1 < folded.size(); ++i) {
    const unsigned lead = static_cast<unsigned char>(folded[i]), tail = static_cast<unsigned char>(folded[i + 1]);
    if ((lead & 0xE0U) != 0xC0 || (tail & 0xC0U) != 0x80) continue;  // All these letters take two bytes.
    const unsigned letter = smallLetter(((lead & 0x1FU) << 6U) | (tail & 0x3FU));
    folded[i] = static_cast<char>(0xC0U | (letter >> 6U));
    folded[i + 1] = static_cast<char>(0x80U | (letter & 0x3FU));
  }
  return folded;
}

}  // namespace fb
