#include "editor/words/path_words.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace fb {
namespace {

std::string withSeparator(std::string path, char separator) {
  std::ranges::replace(path, '/', separator);
  return path;
}

}  // namespace

std::string shownPath(const Path& path, char separator) { return withSeparator(utf8(path), separator); }

std::string briefPath(const Path& path, std::size_t longest, char separator) {
  const std::string whole = utf8(path);
  // The start says which drive or home it is, and the end which file.
  const std::size_t headEnd = whole.find('/', whole.find_first_not_of('/'));
  if (whole.size() <= longest || headEnd == std::string::npos) return withSeparator(whole, separator);
  const std::string head = whole.substr(0, headEnd) + "/…";
  std::size_t tail = headEnd;
  while (tail != whole.rfind('/') && head.size() + whole.size() - tail > longest) tail = whole.find('/', tail + 1);
  return withSeparator(tail == headEnd ? whole : head + whole.substr(tail), separator);
}

std::string describeFiles(std::span<const Path> files) {
  return files.size() == 1 ? utf8(files.front().filename()) : counted(files.size(), "file");
}

std::string shownError(Error error) {
  error.file = briefPath(pathFromUtf8(error.file));
  return describe(error);
}

std::string explainedError(Error error) {
  const Path file = pathFromUtf8(error.file);
  if (!file.has_filename() || !file.has_parent_path()) return shownError(std::move(error));
  error.file = utf8(file.filename());
  return describe(error) + "\n\nIn " + briefPath(file.parent_path(), longestPathInDialog);
}

}  // namespace fb
