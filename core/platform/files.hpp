#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace fb {

using Path = std::filesystem::path;

Path pathFromUtf8(std::string_view text);
std::string utf8(const Path& path);            ///< With `/` between folders.
Path absolutePath(const Path& path);           ///< Also without `.` and `..`.
std::string lowerExtension(const Path& path);  ///< `.png` for `HERO.PNG`.
Path realPath(const Path& path);               ///< Absolute, with the symbolic links that exist followed.
bool isSameFile(const Path& a, const Path& b);

std::unexpected<Error> fail(const Path& file, std::string cause);
std::unexpected<Error> fail(const Path& file, Error error);  ///< Keeps its place and cause.

constexpr std::size_t mostFileBytes = std::size_t{1} << 30U;

Result<std::ifstream> openFile(const Path& file);
Result<std::string> readFile(const Path& file, std::size_t mostBytes = mostFileBytes);

struct FileContent {
  Path file;
  std::string bytes;
};

/// Writes each to a temporary file and renames them only when all are written, so a failure changes nothing.
Result<> writeFiles(std::span<const FileContent> files);
Result<> writeFile(const Path& file, std::string bytes);

}  // namespace fb
