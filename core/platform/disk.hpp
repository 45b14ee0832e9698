// Asking about files and folders, and the single steps that change them. Use these and never std::filesystem's, which
// on Windows stop at 260 characters and mangle network paths. An error here has a cause but names no file.
#pragma once

#include <cstdint>
#include <vector>

#include "base/path.hpp"

namespace fb::disk {

enum class Kind { Missing, File, Folder, Other };

struct Status {
  Kind kind = Kind::Missing;  ///< `Missing` also for what cannot be reached.
  std::uint64_t size = 0;
  std::int64_t written = 0;  ///< In microseconds since 1970.
};

/// These follow links.
Status statusOf(const Path& path);
inline bool exists(const Path& path) { return statusOf(path).kind != Kind::Missing; }
inline bool isFile(const Path& path) { return statusOf(path).kind == Kind::File; }
inline bool isFolder(const Path& path) { return statusOf(path).kind == Kind::Folder; }

/// True for a symbolic link or a junction, wherever it leads.
bool isLink(const Path& path);
/// Returns what the link holds, which may be relative to the link's folder.
Path linkTarget(const Path& link);
/// True if both exist and are one file or folder.
bool isOneFile(const Path& a, const Path& b);
/// On Windows, where any case reaches a file, returns the path with the names that exist in the case that they have.
Path spelling(const Path& path);

struct Entry {
  Path path;
  Kind kind = Kind::Missing;  ///< For a link, of what it leads to.
  bool isLink = false;
  bool isHidden = false;  ///< By a leading dot, or as one of the system's own files, such as `Thumbs.db`.
};

/// In no particular order.
Result<std::vector<Entry>> list(const Path& folder);
/// A folder that cannot be read has none.
inline std::vector<Entry> entries(const Path& folder) { return list(folder).value_or(std::vector<Entry>()); }
/// The drives, or `/`.
std::vector<Path> roots();

/// Also makes the folders above it.
Result<> makeFolder(const Path& folder);
/// Removes a file, a link or an empty folder, if it is there.
Result<> remove(const Path& path);
/// Gives `file` the name `target` in one step, in place of any file that has it.
Result<> replace(const Path& file, const Path& target);

/// On Windows, a file that another program has open cannot be removed or replaced. Those two steps wait a moment for
/// it and then fail; this does the same, and changes nothing.
Result<> waitUntilFree(const Path& file);
/// Returns whether another program was writing the file and has finished after a short wait. Only Windows can tell.
bool waitForWriter(const Path& file);

}  // namespace fb::disk
