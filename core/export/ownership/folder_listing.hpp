// The names in a folder, found as a file system that ignores case would find them.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/path.hpp"

namespace fb {

class FolderListing {
 public:
  explicit FolderListing(const Path& folder);  ///< A folder that does not exist is empty.

  const Path& folder() const { return folder_; }
  Path pathOf(std::string_view name) const { return folder_ / pathFromUtf8(name); }
  /// The names of the ordinary files, sorted. Links and folders are not among them.
  const std::vector<std::string>& files() const { return files_; }
  bool hasFile(const std::string& name) const;
  /// The entries of any kind that have this name, in any case.
  std::vector<std::string> entriesLike(std::string_view name) const;
  /// Returns the entry that `name` opens on this file system, which may ignore case. Without one, it returns `name`.
  std::string entryOpenedBy(const std::string& name) const;
  /// Returns `name` if it is there, or else an ordinary file that differs only in case, whatever the file system.
  std::string fileLike(const std::string& name) const;
  /// Whether `file`, which is a real path, lies directly in this folder.
  bool holds(const Path& file) const;
  /// Reads one of `files`. It is empty for any other name, and if the file cannot be read.
  std::string read(const std::string& name) const;
  /// Returns the name in this folder that a path in an export leads to. Godot's start at its project, with `res://`.
  std::optional<std::string> nameOf(std::string_view path) const;

 private:
  Path folder_;
  std::vector<std::string> files_;
  std::multimap<std::string, std::string> entries_;  ///< Indexed by the folded name.
};

}  // namespace fb
