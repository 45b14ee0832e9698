#pragma once

#include "model/project.hpp"

namespace fb {

enum class FileState : std::uint8_t { Unchanged, Changed, Gone };

/// A project's file as it was when last read or written.
struct StoredFile {
  Path path;  ///< Empty for an untitled project.
  std::size_t hash = 0;

  static StoredFile fromDisk(const Path& path);
  FileState state() const;
  /// True if the file's content differs from `hash`. A deleted file does not count, since saving cannot overwrite it.
  bool hasChanged() const { return state() == FileState::Changed; }
};

struct StoredProject {
  Project project;
  StoredFile file;
};

Result<StoredProject> readStoredProject(const Path& file);

}  // namespace fb
