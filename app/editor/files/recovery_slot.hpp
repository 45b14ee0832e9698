// Copies of unsaved work, which outlive an editor that is killed.
#pragma once

#include <memory>

#include "editor/files/stored_file.hpp"
#include "platform/system.hpp"

namespace fb {

/// One editor's copy of its unsaved work. It is locked while that editor runs, so that no other editor takes it.
class RecoverySlot {
 public:
  static Result<std::shared_ptr<RecoverySlot>> create(const Path& folder);
  /// Returns the newest slot that no editor has locked, or null.
  static std::shared_ptr<RecoverySlot> findAbandoned(const Path& folder);

  RecoverySlot(Path folder, FileLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

  Result<> write(const Project& project, const StoredFile& origin) const;
  Result<Project> project() const;
  /// Returns the project file that the work belongs to, as last seen. Untitled work has none.
  StoredFile origin() const;
  void discard();

 private:
  Path folder_;
  std::optional<FileLock> lock_;
};

}  // namespace fb
