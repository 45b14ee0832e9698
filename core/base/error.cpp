#include "base/error.hpp"

#include <algorithm>

namespace fb {

std::string describe(const Error& error) {
  std::string line;
  if (!error.file.empty()) line += error.file + ": ";
  if (!error.place.empty()) line += error.place + ": ";
  line += error.cause;
  // Names that users chose can hold line breaks.
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
  return line;
}

}  // namespace fb
