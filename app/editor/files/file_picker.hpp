// The system's own dialog for files, where it has one that the editor uses.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/path.hpp"

namespace fb {

struct FileFilter {
  std::string name;
  std::vector<std::string> extensions;  ///< In lower case, with their dot. With none, every file is listed.
  bool operator==(const FileFilter&) const = default;
};

struct FilePickerOptions {
  enum class Kind : std::uint8_t { OpenOne, OpenSeveral, Save, Folder };

  Kind kind = Kind::OpenOne;
  std::string title;
  std::string verb;
  Path folder;  ///< The one to start in. It exists, or is empty.
  std::string name;
  std::vector<FileFilter> filters;  ///< The first is chosen at the start.
  std::vector<Path> places;         ///< Folders to offer beside the system's own.
  bool offersWholeFolder = false;
};

struct PickedFiles {
  std::vector<Path> files;  ///< Empty if the user cancelled. When saving, the user has agreed to replace the file.
  /// Set if the user wants to go on in the editor's own browser, at this folder. That shows pictures of projects and
  /// of other files which the system cannot read.
  Path browseFrom;
};

/// Returns when the user has answered, and fails if the dialog cannot be shown.
using FilePicker = std::function<Result<PickedFiles>(const FilePickerOptions&)>;

}  // namespace fb
