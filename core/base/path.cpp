#include "base/path.hpp"

#include "base/text.hpp"
#include "base/wide_text.hpp"
#include "base/windows_path.hpp"

namespace fb {

Path pathFromUtf8(std::string_view text) {
  if constexpr (hasWindowsPaths) {
    return Path(wideText(windows_path::plain(text))).make_preferred();
  } else {
    return text;
  }
}

std::string utf8(const Path& path) {
  if constexpr (hasWindowsPaths) {
    return windows_path::plain(utf8Text(path.wstring()));
  } else {
    // A network path from a project that was made on Windows keeps both of its slashes.
    const std::string text = path.generic_string();
    return path.string().starts_with("//") && !text.starts_with("//") ? '/' + text : text;
  }
}

std::string lowerExtension(const Path& path) { return lowerAscii(utf8(path.extension())); }

bool isAbsolute(const Path& path) {
  return hasWindowsPaths ? windows_path::isAbsolute(utf8(path)) : path.is_absolute();
}

Path rootOf(const Path& path) {
  return hasWindowsPaths ? pathFromUtf8(windows_path::root(utf8(path))) : path.root_path();
}

bool isRoot(const Path& path) {
  if (!hasWindowsPaths) return !path.has_relative_path();
  const std::string text = utf8(path), rest = text.substr(windows_path::root(text).size());
  return rest.empty() || rest == "/";
}

Path joinPaths(const Path& folder, const Path& path) {
  return hasWindowsPaths ? pathFromUtf8(windows_path::joined(utf8(folder), utf8(path))) : folder / path;
}

Path relativePath(const Path& path, const Path& folder) {
  if (!hasWindowsPaths) return path.lexically_relative(folder);
  return pathFromUtf8(windows_path::relative(utf8(path), utf8(folder)).value_or(""));
}

std::unexpected<Error> fail(const Path& file, std::string cause) {
  return fail(file, Error{.cause = std::move(cause)});
}

std::unexpected<Error> fail(const Path& file, Error error) {
  error.file = validUtf8(utf8(file));
  return std::unexpected(std::move(error));
}

}  // namespace fb
