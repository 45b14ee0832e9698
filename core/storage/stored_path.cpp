#include "storage/stored_path.hpp"

#include "base/text.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

/// Keeps the spelling of `folder`, unless it is a symbolic link that `..` leaves for somewhere else.
Path resolveStored(const Path& stored, const Path& folder) {
  if (folder.empty()) return stored;
  // It stays as it is, so that it still leads somewhere when the project is back on Windows.
  if (isOnAbsentDrive(stored, folder)) return stored;
  // A name such as `a:b.png`, from another system, is not one on drive A.
  const bool hasRoot = isAbsolute(stored) || utf8(stored).starts_with('/');
  Path spelled = absolutePath(joinPaths(folder, hasRoot ? stored : pathFromUtf8("./" + utf8(stored))));
  if (!utf8(stored).starts_with("..")) return spelled;
  const Path real = absolutePath(realPath(folder) / stored);
  return isSameFile(spelled, real) ? spelled : real;
}

bool isSamePath(const Path& a, const Path& b) { return hasWindowsPaths ? relativePath(a, b) == "." : a == b; }

Path storedFormOf(const Path& path, const Path& folder) {
  if (folder.empty() || isOnAbsentDrive(path)) return path;
  const Path full = absolutePath(path);
  Path relative = relativePath(full, folder);
  // A share is also reached through a drive letter, and so may be the project's own drive after all.
  if (relative.empty()) {
    relative = relativePath(realPath(full), realPath(folder));
  } else if (!isSamePath(resolveStored(relative, folder), full)) {
    relative = relativePath(full, realPath(folder));
  }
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

Path readStoredInput(const JsonReader& json, const Path& folder) {
  Path path = readStoredPath(json, folder);
  if (folder.empty() || !isAbsolute(path) || isOnAbsentDrive(path)) return path;
  if (hasWindowsPaths) return disk::spelling(path);
  const std::vector<Path> alike = pathsInAnyCase(path);
  return alike.size() == 1 ? alike.front() : path;
}

}  // namespace fb
