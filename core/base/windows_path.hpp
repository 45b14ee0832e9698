// The rules of Windows paths, on UTF-8 text. They are our own because GCC's std::filesystem takes `\\server\share` for
// two folders, and because every system must recognise such a path in a project.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fb::windows_path {

/// Returns the path with single `/` between folders, and without a leading `\\?\`. The other functions need this form.
std::string plain(std::string_view path);
/// Returns `C:/`, `//server/share`, `C:`, `/` or nothing. Only the first two make a path absolute.
std::string_view root(std::string_view path);
bool isAbsolute(std::string_view path);
/// Returns where `path` leads from `folder`. `D:name` stays as it is unless `folder` is on that drive.
std::string joined(std::string_view folder, std::string_view path);
/// Returns an absolute path as Windows reads it: without `.` and `..`, and without dots or spaces at the end of a name.
std::string normal(std::string_view path);
/// Both are normal. Returns none if they are on different drives or shares.
std::optional<std::string> relative(std::string_view path, std::string_view folder);
/// Returns a normal path in the `\\?\` form, which may be longer than 260 characters.
std::string extended(std::string_view path);
/// Returns why Windows takes no file or folder of this name, if it does not.
std::optional<std::string> problemWithName(std::string_view name);

}  // namespace fb::windows_path
