// Reading and writing files.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/path.hpp"

namespace fb {

Path absolutePath(const Path& path);  ///< Without `.` and `..`.
Path realPath(const Path& path);      ///< Absolute, with the symbolic links that exist followed.
bool isSameFile(const Path& a, const Path& b);

/// Returns the files and folders whose paths differ from this absolute one in case at most, as Windows would find them.
std::vector<Path> pathsInAnyCase(const Path& path);
/// True for a path such as `D:/art/hero.png` or `//server/art/hero.png` on a system that has no drives or shares.
bool isOnAbsentDrive(const Path& path, const Path& from = {});
/// The cause to give for a file that is not there.
std::string whyMissing(const Path& file);

constexpr std::size_t maxFileBytes = std::size_t{1} << 30U;

Result<std::string> readFile(const Path& file, std::size_t maxBytes = maxFileBytes);

struct FileContent {
  Path file;
  std::string bytes;
};

/// Writes each file under a temporary name, and renames them only when all are written. A failure or a cancellation
/// therefore changes nothing.
Result<> writeFiles(std::span<const FileContent> files);
Result<> writeFile(const Path& file, std::string bytes);

}  // namespace fb
