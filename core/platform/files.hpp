// Reading and writing files.
#pragma once

#include <iosfwd>
#include <span>
#include <string>

#include "base/path.hpp"

namespace fb {

Path absolutePath(const Path& path);  ///< Without `.` and `..`.
Path realPath(const Path& path);      ///< Absolute, with the symbolic links that exist followed.
bool isSameFile(const Path& a, const Path& b);

constexpr std::size_t mostFileBytes = std::size_t{1} << 30U;

Result<std::ifstream> openFile(const Path& file);
Result<std::string> readFile(const Path& file, std::size_t mostBytes = mostFileBytes);

struct FileContent {
  Path file;
  std::string bytes;
};

/// Writes each to a temporary file and renames them only when all are written, so a failure changes nothing.
/// Nor does cancelling the work that it is a part of.
Result<> writeFiles(std::span<const FileContent> files);
Result<> writeFile(const Path& file, std::string bytes);

}  // namespace fb
