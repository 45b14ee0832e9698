// Copies of unsaved work, which outlive an editor that is killed.
#pragma once

#include <memory>

#include "editor/files/stored_file.hpp"
#include "platform/system.hpp"

namespace fb {

/// One editor's copy. It is locked for as long as that editor runs, so no other takes it.
class RecoverySlot {
 public:
  static Result<std::shared_ptr<RecoverySlot>> create(const Path& folder);
  /// The newest that no editor holds; null if there is none.
  static std::shared_ptr<RecoverySlot> findAbandoned(const Path& folder);

  RecoverySlot(Path folder, FileLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

  Result<> write(const Project& project, const StoredFile& origin) const;
  Result<Project> project() const;
  /// The file that the work belongs in, as it was when last seen. Untitled work has none.
  StoredFile origin() const;
  void discard() const;

 private:
  Path folder_;
  FileLock lock_;
};

}  // namespace fb
