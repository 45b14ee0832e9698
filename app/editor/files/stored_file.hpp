#pragma once

#include "model/project.hpp"

namespace fb {

/// A project's file as it was when last read or written.
struct StoredFile {
  Path path;  ///< Empty for an untitled project.
  std::size_t hash = 0;

  static StoredFile fromDisk(const Path& path);
  /// It holds other bytes now. One that is gone has nothing to lose, so that does not count.
  bool hasChanged() const;
};

struct StoredProject {
  Project project;
  StoredFile file;
};

Result<StoredProject> readStoredProject(const Path& file);

}  // namespace fb
