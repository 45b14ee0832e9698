#include "storage/stored_path.hpp"

#include "base/text.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

/// Keeps the spelling of `folder`, unless it is a symbolic link that `..` leaves for somewhere else.
Path resolveStored(const Path& stored, const Path& folder) {
  if (folder.empty()) return stored;
  Path spelled = absolutePath(folder / stored);
  if (!utf8(stored).starts_with("..")) return spelled;
  const Path real = absolutePath(realPath(folder) / stored);
  return isSameFile(spelled, real) ? spelled : real;
}

Path storedFormOf(const Path& path, const Path& folder) {
  if (folder.empty()) return path;
  const Path full = absolutePath(path);
  Path relative = full.lexically_relative(folder);
  if (resolveStored(relative, folder) != full) relative = full.lexically_relative(realPath(folder));
  return relative.empty() ? full : relative;
}

}  // namespace

Json writeStoredPath(const Path& path, const Path& folder) {
  std::string text = utf8(storedFormOf(path, folder));
  if (text == validUtf8(text) && !text.contains('\\')) return text;
  return std::vector<unsigned char>(text.begin(), text.end());
}

Path readStoredPath(const JsonReader& json, const Path& folder) {
  std::string text;
  if (json.isList()) {
    const auto bytes = json.list([](const JsonReader& byte) { return static_cast<char>(byte.integer()); });
    text.assign(bytes.begin(), bytes.end());
  } else {
    text = json.text();
    std::ranges::replace(text, '\\', '/');
  }
  constexpr std::size_t longestPath = 4096;
  if (!text.empty() && text.size() <= longestPath && !text.contains('\0'))
    return resolveStored(pathFromUtf8(text), folder);
  json.refuse("must be the path of a file");
  return {};
}

}  // namespace fb
