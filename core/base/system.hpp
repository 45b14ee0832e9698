// All that is particular to an operating system.
#pragma once

#include "files.hpp"

namespace fb {

Path executablePath();
Path homeFolder();
bool standardErrorIsTerminal();
/// Flipbook's own folders, which may not exist yet.
Path settingsFolder();
Path stateFolder();

/// Writes `bytes` through to the disk in a new hidden file beside `target`, with the mode of `target` if that exists.
/// Refuses a `target` that the user may not write. The error names no file.
Result<Path> writeBeside(const Path& target, std::string_view bytes);
/// Makes the renames in a folder survive a power cut, where the file system can.
void syncFolder(const Path& folder);

}  // namespace fb
