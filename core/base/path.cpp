#include "base/path.hpp"

#include "base/text.hpp"

namespace fb {

Path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string utf8(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string lowerExtension(const Path& path) { return lowerAscii(utf8(path.extension())); }

std::unexpected<Error> fail(const Path& file, std::string cause) {
  return fail(file, Error{.cause = std::move(cause)});
}

std::unexpected<Error> fail(const Path& file, Error error) {
  error.file = validUtf8(utf8(file));
  return std::unexpected(std::move(error));
}

}  // namespace fb
