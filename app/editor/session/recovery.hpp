// Copies of unsaved work, which outlive an editor that is killed.
#pragma once

#include <future>

#include "editor/session/document.hpp"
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

/// Keeps a slot up to date with a document, on a thread of its own.
class Recovery {
 public:
  static constexpr Flicks delay = std::chrono::milliseconds(400);

  /// With no `folder` it keeps nothing.
  explicit Recovery(Path folder) : folder_(std::move(folder)) {}

  /// Call it every frame. Of failures in a row, it reports the first.
  Result<> follow(const Document& document, Flicks elapsed);
  bool isBehind(const Document& document) const;
  /// Goes on in that slot, so that recovered work is never without a copy.
  void adopt(std::shared_ptr<RecoverySlot> slot);
  void discard();

 private:
  Result<> noted(const Result<>& outcome);

  Path folder_;
  std::shared_ptr<RecoverySlot> slot_;
  std::future<Result<>> writing_;
  std::uint64_t keptRevision_ = 0;
  Flicks waited_{};
  bool failing_ = false;
};

}  // namespace fb
