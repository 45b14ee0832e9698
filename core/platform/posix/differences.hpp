// What the files of posix/ need, and Linux and macOS each do in their own way.
#pragma once

#include <sys/stat.h>

#include "base/path.hpp"

namespace fb {

timespec timeOfWrite(const struct stat& status);
/// The time at which the content, the name or the mode last changed.
timespec timeOfChange(const struct stat& status);
/// Makes sure that what was written reaches the disk before any later change does. On failure, `errno` has the cause.
bool syncToDisk(int handle);

/// Is empty unless the variable holds an absolute path, as the XDG specification asks.
Path folderFromVariable(const char* name);

}  // namespace fb
