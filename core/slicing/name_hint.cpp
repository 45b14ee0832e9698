#include "slicing/name_hint.hpp"

#include <cctype>
#include <charconv>
#include <string>

namespace fb {
namespace {

/// The number that `text` starts with; zero if there is none, or it is too large.
int leadingNumber(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return std::max(number, 0);
}

}  // namespace

NameHint hintInName(std::string_view fileName, Size image) {
  std::string lower(fileName);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const std::string_view name = lower;
  if (const std::size_t strip = name.rfind("strip"); strip != std::string_view::npos) {
    const int frames = leadingNumber(name.substr(strip + 5));
    if (frames > 0) return {.count = {frames, 1}};
  }
  for (std::size_t x = name.find('x', 1); x != std::string_view::npos; x = name.find('x', x + 1)) {
    const std::size_t start = name.find_last_not_of("0123456789", x - 1) + 1;
    const Size size{leadingNumber(name.substr(start)), leadingNumber(name.substr(x + 1))};
    // The image's own size says nothing about its cells.
    if (size.w == 0 || size.h == 0 || size.w > image.w || size.h > image.h || size == image) continue;
    constexpr int smallestCell = 8;
    return {size, std::min(size.w, size.h) < smallestCell ? size : Size{}};
  }
  return {};
}

}  // namespace fb
