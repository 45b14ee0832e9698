// The tests make paths from UTF-8 literals. GCC 12's library reads those with this function, which in the C library of
// mingw-w64 knows no UTF-8. For MSVC, utf8.manifest does the same job.
#ifdef __MINGW32__
#include <cstddef>

extern "C" std::size_t readUtf8Character(wchar_t* wide, const char* text, std::size_t size,
                                         int* state) __asm__("mbrtowc");

/// A character of four bytes becomes two halves: one from its first three bytes, and one from the last and `state`.
extern "C" std::size_t readUtf8Character(wchar_t* wide, const char* text, std::size_t size, int* state) {
  if (text == nullptr) return 0;
  const auto byte = [&](std::size_t at) -> unsigned { return static_cast<unsigned char>(text[at]); };
  const std::size_t length = byte(0) < 0xC0 ? 1 : 2 + std::size_t{byte(0) >= 0xE0};
  if (length > size) return static_cast<std::size_t>(-2);
  unsigned code = length == 1 ? byte(0) : byte(0) & (length == 2 ? 0x1FU : 0x0FU);
  for (std::size_t at = 1; at < length; ++at) code = (code << 6U) | (byte(at) & 0x3FU);
  if (state != nullptr && *state != 0) {
    code = static_cast<unsigned>(*state) | (code & 0x3FU);
    *state = 0;
  } else if (state != nullptr && byte(0) >= 0xF0) {
    *state = static_cast<int>(0xDC00U | ((code & 0x0FU) << 6U));
    code = 0xD7C0U + (code >> 4U);
  }
  if (wide != nullptr) *wide = static_cast<wchar_t>(code);
  return code == 0 ? 0 : length;
}
#endif
