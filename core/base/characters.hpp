// What kind of byte this is. Unlike those of <cctype>, these do not depend on the locale, and take any `char`.
#pragma once

namespace fb {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isLowerCase(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool isUpperCase(char c) { return c >= 'A' && c <= 'Z'; }
/// Whether a new word begins between two letters of a name such as `walkLeft`.
constexpr bool isCamelCaseBreak(char before, char after) { return isLowerCase(before) && isUpperCase(after); }
/// Whether it is one of the later bytes of a UTF-8 character.
constexpr bool isContinuationByte(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

}  // namespace fb
